"""Checks an answer in another process, so that nothing it does can set this one's exit status."""

from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool

from loopboard.checking.judge import check
from loopboard.checking.verdict import FAILED, Verdict
from loopboard.course import workspace


def check_apart(name: str, source: str) -> Verdict:
    with ProcessPoolExecutor(1) as pool:
        try:
            return pool.submit(_check, name, source).result()
        except BrokenProcessPool:
            return Verdict(FAILED, "Your code shut Python down before the check could finish.")


def _check(name: str, source: str) -> Verdict:
    return check(workspace.current().exercise(name), source)
