"""Runs learners' code: a step budget, typed input, and if wanted a recording.

It uses no threads, signals or subprocesses, so it works wherever Python does.
"""

from loopboard.running.runner import record

__all__ = ["record"]
