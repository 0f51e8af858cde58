"""Angry Queens. Its rules are in loopboard.rules.queens."""
