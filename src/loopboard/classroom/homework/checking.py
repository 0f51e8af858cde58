"""All of a class's answers, several at once: first their verdicts, and then the causes that are wanted."""

import contextlib
import queue
import sys
import threading
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from typing import TypeVar

from tqdm import tqdm

from loopboard.classroom.homework.checker import Checker
from loopboard.classroom.homework.hand_in import Answer
from loopboard.classroom.homework.homework import Homework
from loopboard.classroom.homework.outcome import Outcome

T = TypeVar("T")


def verdicts(homework: Homework, answers: Sequence[Answer], jobs: int) -> dict[Answer, Outcome]:
    return dict(_in_parallel(homework, answers, jobs, finds_causes=False))


def causes(homework: Homework, answers: Sequence[Answer], jobs: int) -> dict[Answer, Outcome]:
    """For answers that have failed. It changes no verdict, so Ctrl-C only leaves the rest without a cause."""
    found = {}
    with contextlib.suppress(KeyboardInterrupt):
        for answer, outcome in _in_parallel(homework, answers, jobs, finds_causes=True):
            if outcome.may_have_a_cause:
                found[answer] = outcome
    return found


def with_bar(title: str, unit: str, items: Sequence[T]) -> Iterable[T]:
    pause = 0.1 if sys.stderr.isatty() else 10
    bar: Iterable[T] = tqdm(items, desc=title, unit=f" {unit}", mininterval=pause, disable=not items)
    return bar


def _in_parallel(
    homework: Homework, answers: Sequence[Answer], jobs: int, finds_causes: bool
) -> Iterator[tuple[Answer, Outcome]]:
    stop = threading.Event()
    idle: queue.LifoQueue[Checker] = queue.LifoQueue()

    def check(answer: Answer) -> Outcome:
        checker = idle.get()
        try:
            return replace(checker.check(answer), code=answer.code, answer_id=answer.id)
        finally:
            idle.put(checker)

    with contextlib.ExitStack() as stack:
        for _ in range(jobs):
            idle.put(stack.enter_context(contextlib.closing(Checker(homework, stop, finds_causes))))
        pool = ThreadPoolExecutor(jobs)
        stack.callback(pool.shutdown, cancel_futures=True)
        stack.callback(stop.set)
        shown = with_bar("Causes" if finds_causes else "Checking", "answers", answers)
        yield from zip(shown, pool.map(check, answers), strict=True)
