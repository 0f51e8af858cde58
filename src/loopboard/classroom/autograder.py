"""The part of a Gradescope autograder that runs there."""

import contextlib
import json
import sys
from pathlib import Path

from loopboard.classroom import students
from loopboard.classroom.collecting import collect
from loopboard.games import registry
from loopboard.marking import feedback
from loopboard.marking.assessment import GRADED, UNMARKED, Assessment
from loopboard.marking.rubric import Rubric
from loopboard.wording import Message

# Gradescope would read them as HTML, and a transcript holds whatever the student printed.
_AS_TEXT = {"output_format": "text", "test_output_format": "text", "test_name_format": "text"}


def results(rubric: Rubric, submission: Path) -> dict[str, object]:
    with contextlib.ExitStack() as open_files:
        found = collect(submission, submission.parent / "results", open_files)
        files = [students.File("/".join(each.parts), each.parts[-1], each) for each in found]
        choice = students.choose(students.Student("", files=files), rubric.name, to_the_student=True)
    assessment = Assessment(UNMARKED, Message("files.none-usable", reasons=choice.reasons))
    if choice.program:
        assessment = registry.mark(rubric, choice.source, choice.modules)
        registry.explain(rubric, choice.source, choice.modules, assessment)
    if assessment.status != GRADED:
        # Gradescope must have a number.
        note = "NEEDS REVIEW. This 0 only holds the place of a mark: mend it and hand in again, or ask."
        return {
            "score": 0,
            "output": f"{note}\n\n{assessment.reason}\n\n{assessment.screen}".strip(),
            "tests": [],
            **_AS_TEXT,
        }
    tests = [
        {
            "name": rubric.title_of(item.id),
            "score": item.points,
            "max_score": item.max_points,
            "output": feedback.item_text(rubric, assessment, item.id),
            "visibility": "visible",
        }
        for item in rubric.award(assessment)
    ]
    notes = [
        f"For the instructor to confirm: line {flag.line} can cost the whole mark. {flag.what}"
        for flag in assessment.flags
    ]
    notes += feedback.remarks(rubric, assessment)
    notes.append(f"Style is marked by your instructor. {assessment.style_why}")
    outcome: dict[str, object] = {"output": "\n".join(notes), "tests": tests, **_AS_TEXT}
    if assessment.crashes_on_letters and rubric.crash_on_letters:
        outcome["score"] = rubric.score(assessment)  # which is then less than the tests add up to
    return outcome


if __name__ == "__main__":
    root, settings = Path(sys.argv[1]), Path(__file__).parents[2] / "rubric.json"
    written = results(Rubric(**json.loads(settings.read_text(encoding="utf-8"))), root / "submission")
    (root / "results").mkdir(exist_ok=True)
    (root / "results" / "results.json").write_text(json.dumps(written, indent=1), encoding="utf-8")
