"""Finds what is wrong with a piece of code. It knows no exercise, rubric or game."""
