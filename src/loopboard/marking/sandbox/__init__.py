"""Runs a program from a script of typed lines, where it can harm nothing."""
