"""The part of a Gradescope autograder that runs there. It needs only the standard library."""

import contextlib
import json
import sys
from pathlib import Path

from loopboard.grading import explaining, students
from loopboard.grading.collecting import collect
from loopboard.grading.marker import mark
from loopboard.grading.marks import GRADED, UNMARKED, Findings
from loopboard.grading.rubric import Rubric


def results(rubric: Rubric, submission: Path) -> dict[str, object]:
    with contextlib.ExitStack() as open_files:
        found = collect(submission, submission.parent / "results", open_files)
        files = [students.File("/".join(each.parts), each.parts[-1], each) for each in found]
        choice = students.choose(students.Student("", files=files), rubric.name)
    reasons = (
        " ".join(f"{name}: {reason}" for name, reason in choice.reasons.items()) or "No file was handed in."
    )
    findings = Findings(UNMARKED, reasons.replace("Choose one in decisions.csv.", "Hand in one."))
    if choice.program:
        findings = mark(rubric.probes, choice.source, choice.modules)
    if findings.status != GRADED:
        # Gradescope must have a number.
        note = "NEEDS REVIEW. This 0 only holds the place of a mark: mend it and hand in again, or ask."
        return {
            "score": 0,
            "output": f"{note}\n\n{findings.reason}\n\n{findings.screen}".strip(),
            "tests": [],
        }
    tests: list[dict[str, object]] = [
        {
            "name": rubric.title_of(item.id),
            "score": item.points,
            "max_score": item.max_points,
            "output": "\n\n".join(explaining.loss_text(x) for x in findings.losses if x.item == item.id),
            "visibility": "visible",
        }
        for item in rubric.award(findings)
    ]
    notes = [
        f"For the instructor to confirm: line {f.line} can cost the whole mark. {f.what}"
        for f in findings.flags
    ]
    notes += [
        *explaining.remarks(rubric, findings),
        f"Style is marked by your instructor. {findings.style_why}",
    ]
    docked = (
        {"score": rubric.score(findings)} if findings.crashes_on_letters and rubric.crash_on_letters else {}
    )
    return {"output": "\n".join(notes), "tests": tests, **docked}


if __name__ == "__main__":
    root, settings = Path(sys.argv[1]), Path(__file__).parents[2] / "rubric.json"
    outcome = results(Rubric(**json.loads(settings.read_text(encoding="utf-8"))), root / "submission")
    (root / "results").mkdir(exist_ok=True)
    (root / "results" / "results.json").write_text(json.dumps(outcome, indent=1), encoding="utf-8")
