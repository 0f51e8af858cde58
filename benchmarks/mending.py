"""How many wrong answers get a mend, and how soon.

mending.py                 the labelled slips in tests/samples
mending.py DATA [1 3]      real students' answers: DATA is the `data` folder from Refactory's data.zip
mending.py DATA --every 3  a third of them
"""

import argparse
import ast
import json
import statistics
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from loopboard.checking import Exercise
from loopboard.checking.judge import Judgement
from loopboard.checking.verdict import PASSED, Verdict
from loopboard.course.catalog import Catalog
from loopboard.storage import read_text
from loopboard.tutor.mend import Mend

SAMPLES = Path(__file__).parent.parent / "tests" / "samples"


class Result(NamedTuple):
    verdict: Verdict
    verdict_seconds: float
    cause_seconds: float


def judged(exercise: Exercise, source: str) -> Result:
    start = time.process_time()
    judgement = Judgement(exercise, source)
    shown = time.process_time()
    return Result(judgement.explained(), shown - start, time.process_time() - shown)


def changed_lines(mend: Mend) -> int:
    """A line that is replaced counts once, and one that is moved counts twice."""
    signs = "".join(sign for sign, _, _ in mend.differences())
    return sum(max(stretch.count("-"), stretch.count("+")) for stretch in signs.split())


def question(folder: Path) -> tuple[Exercise, str]:
    """As an ordinary exercise; and the lines that the course put before every answer."""
    calls = [ast.parse(read_text(path)).body[0].value for path in sorted(folder.glob("ans/input_*"))]
    solution = read_text(folder / "code/reference/reference.py")
    function = ast.parse(solution).body[0]
    names = [argument.arg for argument in function.args.args]
    cases = [dict(zip(names, map(ast.literal_eval, call.args), strict=True)) for call in calls]
    opening = folder / "code/global.py"
    exercise = Exercise(folder.name, folder.name, cases=cases, function=function.name, solution=solution)
    return exercise, read_text(opening).strip() + "\n" if opening.exists() else ""


def students(folder: Path, every: int) -> Iterator[Result]:
    exercise, opening = question(folder)
    for path in sorted(folder.glob("code/wrong/*.py"))[::every]:
        yield judged(exercise, opening + read_text(path))


def print_times(results: list[Result]) -> None:
    verdicts, causes = [r.verdict_seconds for r in results], [r.cause_seconds for r in results]
    print(f"  verdict: median {statistics.median(verdicts):.2f} s, slowest {max(verdicts):.2f} s")
    print(f"  cause: median {statistics.median(causes):.2f} s, slowest {max(causes):.2f} s")


def real_answers(data: Path, numbers: list[str], every: int) -> None:
    for number in numbers:
        results = [r for r in students(data / f"question_{number}", every) if r.verdict.status != PASSED]
        mends = [result.verdict.mend for result in results if result.verdict.mend]
        small = sum(changed_lines(mend) <= 3 for mend in mends)
        with_line = sum(result.verdict.line is not None for result in results)
        print(f"question {number}: {len(results)} wrong, {with_line} with a line, {len(mends)} mended,")
        print(f"  {small} within three lines")
        print_times(results)


def labelled_slips() -> None:
    catalog = Catalog()
    for folder in sorted(SAMPLES.glob("*slips")):
        results, true_lines = [], 0
        for labels in sorted(folder.glob("*/expected.json")):
            for name, label in json.loads(read_text(labels)).items():
                if not label["right"]:
                    results.append(judged(catalog.find(labels.parent.name), read_text(labels.parent / name)))
                    true_lines += results[-1].verdict.line in label["lines"]
        mended = sum(result.verdict.mend is not None for result in results)
        print(f"{folder.name}: {len(results)} wrong, {mended} mended, {true_lines} with a labelled line")
        print_times(results)


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("data", nargs="?", type=Path)
    parser.add_argument("numbers", nargs="*", default=["1", "3"])
    parser.add_argument("--every", type=int, default=1)
    options = parser.parse_args()
    if options.data:
        real_answers(options.data, options.numbers, options.every)
    else:
        labelled_slips()
