"""The lessons as content, and the learner's own folder."""
