"""The two games in a terminal."""
