"""Explains an error from the source and the values at the failure, never from Python's message.

`crashes.explain` and `syntax.explain` each give a Finding, or None where nothing is proved.
"""
