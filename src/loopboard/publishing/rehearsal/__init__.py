"""Runs a lesson for its slides, with no kernel. Apart from `slides`, so that its process starts quickly."""
