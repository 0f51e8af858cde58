"""Plays a learner's console program without ever waiting for them.

A program that asks for a line is stopped there. The next turn runs it again from the top, with the same luck
and all the lines typed so far. So it needs no thread, and the code can change between two turns.
"""
