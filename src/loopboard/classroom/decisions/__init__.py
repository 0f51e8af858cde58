"""What the instructor has settled: the history that keeps it, and decisions.csv as one way to edit it."""
