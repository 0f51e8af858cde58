"""%play: a whole console program, played, stepped through and checked in one panel."""
