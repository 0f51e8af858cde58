"""How long a verdict takes, and how many of the labelled answers get a fair name."""

import json
import statistics
import time
from pathlib import Path

from loopboard.checking.exercise import BROADER_NAMES
from loopboard.checking.judge import Judgement
from loopboard.course.workspace import current

SAMPLES = Path(__file__).parent.parent / "tests" / "samples"


def main() -> None:
    for folder in sorted(SAMPLES.glob("*answers")):
        seconds, endless, verdicts, names = [], [0.0], [], []
        for labels in folder.glob("*/expected.json"):
            for name, label in json.loads(labels.read_text(encoding="utf-8")).items():
                source = (labels.parent / name).read_text(encoding="utf-8")
                start = time.perf_counter()
                judgement = Judgement(current().exercise(labels.parent.name), source)
                seconds.append(time.perf_counter() - start)
                verdict = judgement.explained()
                if verdict.mistake == "endless-loop":
                    endless.append(seconds[-1])
                verdicts.append(verdict.status == ("failed" if label["mistakes"] else "passed"))
                if label["mistakes"]:
                    names.append(
                        bool({verdict.mistake, BROADER_NAMES.get(verdict.mistake)} & {*label["mistakes"]})
                    )
        print(
            f"{folder.name}: {sum(verdicts)} of {len(verdicts)} verdicts, {sum(names)} of {len(names)} names"
        )
        print(f"  median {statistics.median(seconds):.2f} s (allowed 0.3 s), slowest {max(seconds):.2f} s")
        print(f"  slowest endless loop {max(endless):.2f} s (allowed 1.5 s)")


if __name__ == "__main__":
    main()
