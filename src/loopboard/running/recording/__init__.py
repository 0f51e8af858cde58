"""What a run did, step by step: recording it, replaying it and telling it."""
