"""How many real students' crashing answers get a plain sentence, and what explaining costs.

    python benchmarks/errors.py DATA [--show N]

DATA is the `data` folder from data.zip in githubhuyang/refactory (Hu, Ahmed, Mechtaev, Leong and
Roychoudhury, ASE 2019). Only questions 1 and 3 are read.
`--show` prints N sentences at random, with their code.
"""

import argparse
import random
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from loopboard.running.runner import Program
from loopboard.running.trace import Problem

QUESTIONS = ("question_1", "question_3")
BUDGET = 20_000
REPEATS = 20


class Crash(NamedTuple):
    name: str
    source: str
    problem: Problem
    seconds: float  # for one more run that crashes


def crashes(question: Path) -> Iterator[Crash]:
    """The first crash of each wrong answer that has one."""
    calls = [path.read_text(encoding="utf-8").strip() for path in sorted(question.glob("ans/input_*.txt"))]
    given: dict[str, object] = {"__name__": "__main__"}
    for path in question.glob("code/global.py"):
        Program(path.read_text(encoding="utf-8")).run(given)
    for path in sorted(question.glob("code/wrong/*.py")):
        for call in calls:
            source = f"{path.read_text(encoding='utf-8').rstrip()}\n{call}"
            program = Program(source)
            problem = program.run(dict(given), budget=BUDGET).error
            if problem and problem.kind in ("crash", "syntax"):
                start = time.process_time()
                for _ in range(REPEATS):
                    program.run(dict(given), budget=BUDGET)
                yield Crash(path.name, source, problem, (time.process_time() - start) / REPEATS)
                break


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("data", type=Path)
    parser.add_argument("--show", type=int, default=0)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    found = [crash for question in QUESTIONS for crash in crashes(options.data / question)]
    if not found:
        parser.error(f"{options.data} holds no wrong answers to {' or '.join(QUESTIONS)}")
    explained = [crash for crash in found if crash.problem.advice]
    for crash in random.Random(options.seed).sample(explained, min(options.show, len(explained))):
        lines = [f"{n:3} {line}" for n, line in enumerate(crash.source.split("\n"), 1) if line.strip()]
        print(crash.name, *lines, f"➜ {crash.problem.reason}\n", sep="\n")
    print(f"{len(explained)} of {len(found)} crashing answers get a plain sentence")
    plain = Counter(crash.problem.exception for crash in explained)
    for exception, count in Counter(crash.problem.exception for crash in found).most_common():
        print(f"  {exception}: {plain[exception]} of {count}")
    print(
        f"a run that crashes takes {statistics.median(c.seconds for c in found) * 1e6:.0f} µs at the median"
    )


if __name__ == "__main__":
    main()
