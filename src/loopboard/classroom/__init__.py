"""Many learners at once: their submissions, the instructor's decisions, gradebooks and reports."""
