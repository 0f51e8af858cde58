"""A run that only tells what a draft prints. It costs a fifth of a real one, and knows few modules."""

import random
from functools import lru_cache

from loopboard.marking.sandbox.transcript import CRASH, FINISHED, WAITING, Script, Transcript, Turn
from loopboard.running.trial import Trial

_ENDINGS = {"": FINISHED, "out-of-input": WAITING}


def run_quickly(source: str, script: Script) -> Transcript:
    trial = _compiled(source)
    if trial is None:
        return Transcript([Turn("", "", {}, {})], [], CRASH, None, [], [])
    state = random.getstate()
    random.seed(script.seed)
    try:
        run = trial.run({}, script.lines, script.budget)
    finally:
        random.setstate(state)
    return Transcript(
        [Turn("".join(run.printed), "", {}, {})], [], _ENDINGS.get(run.error, CRASH), None, [], []
    )


@lru_cache(maxsize=1)
def _compiled(source: str) -> Trial | None:
    try:
        return Trial(source)
    except (SyntaxError, ValueError, RecursionError):
        return None
