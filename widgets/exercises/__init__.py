"""The panels of exercises, their help, and progress."""
