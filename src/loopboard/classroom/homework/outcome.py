"""What is known of one answer, or of one student's work on one exercise."""

from dataclasses import dataclass

from loopboard.checking.verdict import NOT_ATTEMPTED

NOT_CHECKED = "not-checked"  # through no fault of the answer's


@dataclass(frozen=True)
class Outcome:
    status: str = NOT_ATTEMPTED
    mistake: str | None = None
    message: str = ""
    line: int | None = None
    pictures: tuple[str, ...] = ()  # the boards that the message speaks of, as text
    code: str = ""
    answer_id: str = ""
    may_have_a_cause: bool = False  # that a search would find
    awaits_a_decision: bool = False  # the instructor's: --accept or --reject
    is_decided: bool = False
    # The rest are about one student.
    file: str = ""
    is_self_reported: bool = False  # the status is only what their progress file says
    is_a_false_claim: bool = False  # that file claims a pass which the check didn't give
    failures: int = 0  # in a row, by that file
    saw_solution: bool = False  # likewise
