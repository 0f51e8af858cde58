"""Stratagem. Its rules are in loopboard.rules.stratagem."""
