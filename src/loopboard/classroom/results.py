"""One student's work, and what it comes to under the rubric and the instructor's decision."""

import dataclasses
import re
import unicodedata
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from loopboard.classroom.decisions.decision import COLUMN, CONFLICT, Decision
from loopboard.classroom.kept import fingerprint
from loopboard.classroom.students import Student
from loopboard.marking.assessment import REVIEW, UNMARKED, Assessment, Flag
from loopboard.marking.rubric import STYLE, Rubric, rounded
from loopboard.wording import Message


@dataclass
class Entry:
    """One file's result. The evidence stays on disk, so a large class takes little memory."""

    file: str
    assessment: Assessment
    program: str = ""  # the fingerprint of its code
    is_spare: bool = False  # another of the student's files counts
    is_candidate: bool = False  # it could be the program, and so could another


@dataclass
class Submission:
    """What the marker made of one student's files, before anyone decided anything."""

    student: Student
    entries: list[Entry]  # the first is the one that counts
    stamp: str  # changes when the work does, and not with a file's name
    candidates: list[Entry] = field(default_factory=list)  # each marked as if it were the program


class Question(NamedTuple):
    kind: str
    what: Message
    how: Message  # in decisions.csv
    rule: str = ""


@dataclass(frozen=True, eq=False)
class Result:
    rubric: Rubric
    submission: Submission
    decision: Decision
    is_extra_allowed: bool = False  # for the whole class

    @property
    def student(self) -> Student:
        return self.submission.student

    @property
    def key(self) -> str:
        return self.student.key

    @property
    def name(self) -> str:
        return self.student.name

    @property
    def stamp(self) -> str:
        return self.submission.stamp

    @property
    def candidates(self) -> list[Entry]:
        return self.submission.candidates

    @property
    def page(self) -> str:
        """Named so that whoever hands it back can tell whose it is, in any script."""
        name = unicodedata.normalize("NFC", self.name)
        kept = (each if unicodedata.category(each)[0] in "LMN" or each in "_-" else " " for each in name)
        readable = re.sub(" +", "-", "".join(kept)).strip("-")[:40]
        return f"feedback/{readable or 'student'}-{fingerprint(self.name)[:6]}.html"

    @cached_property
    def entries(self) -> list[Entry]:
        """The first is the one that counts."""
        chosen = [entry for entry in self.candidates if entry.file == self.decision.use] or [
            entry for entry in self.candidates if entry.program == self.decision.fields.get("use-program")
        ]
        if not chosen:
            return self.submission.entries
        others = [entry for entry in self.submission.entries if entry.file != chosen[0].file]
        return [chosen[0], *map(_passed_over, others)]

    @property
    def entry(self) -> Entry:
        return self.entries[0]

    @property
    def assessment(self) -> Assessment:
        return self.entry.assessment

    @cached_property
    def earned(self) -> float | None:
        return self.rubric.score(self.assessment)

    @cached_property
    def suggestion(self) -> float | None:
        """The automatic points with one slip mended."""
        return self.rubric.score(self.assessment.cause.mended) if self.assessment.cause else None

    @property
    def score(self) -> float | None:
        """The automatic points that count."""
        if not self.decision.mended:
            return self.earned
        # It follows a change of rubric. For another program, the points that were accepted stand.
        return self.suggestion if self._counts_as_mended else rounded(self.decision.fields["mended"])

    @property
    def _counts_as_mended(self) -> bool:
        is_same_work = self.decision.stamps.get("mended") == self.stamp
        return bool(self.decision.mended) and is_same_work and self.suggestion is not None

    @property
    def judged(self) -> Assessment:
        """A program with a syntax error shows its flags and its style only once it is mended."""
        if self.assessment.cause and self._counts_as_mended and self.earned is None:
            return self.assessment.cause.mended
        return self.assessment

    @property
    def flags(self) -> list[Flag]:
        return self.judged.flags

    @property
    def rules(self) -> list[str]:
        return list(dict.fromkeys(flag.rule for flag in self.flags))

    @property
    def suggested_style(self) -> float:
        return self.rubric.suggested_style(self.judged)

    @property
    def style(self) -> float:
        return self.suggested_style if self.decision.style is None else self.decision.style

    @property
    def is_zero(self) -> bool:
        return self.decision.total is None and any(self.decision.flags.values())

    @property
    def total(self) -> float | None:
        if self.decision.total is not None:
            return self.decision.total
        if self.is_zero:
            return 0
        return None if self.score is None else rounded(self.score + self.style)

    @property
    def excess(self) -> Message | None:
        """Something typed that is above its maximum: extra credit, or a slip of the finger."""
        name, most = (STYLE, self.rubric.points[STYLE])
        if self.decision.total is not None:
            name, most = "total", self.rubric.all_points
        points = self.decision.typed_points
        if points is None or points <= most or self.is_zero:
            return None
        return Message("settle.above", name=name, points=points, most=most)

    @property
    def is_held(self) -> bool:
        return bool(self.excess) and not (self.decision.is_extra_confirmed or self.is_extra_allowed)

    @property
    def has_changed(self) -> bool:
        """Since something was decided about it."""
        return not set(self.decision.stamps.values()) <= {self.stamp, self.entry.program}

    @property
    def _is_choice_gone(self) -> bool:
        file, program = self.decision.use, self.decision.fields.get("use-program")
        return bool(file) and not any(
            entry.file == file or entry.program == program for entry in self.entries
        )

    @cached_property
    def to_settle(self) -> list[Question]:
        """What a person should look at, apart from style."""
        decision, questions = self.decision, []
        if self.has_changed:
            is_one = all(stamp.startswith("p") for stamp in (self.stamp, *decision.stamps.values()))
            doubts = {"is_choice_gone": self._is_choice_gone, "has_no_id": bool(self.student.place)}
            what = Message("settle.changed", is_one_program=is_one, **doubts)
            questions.append(Question("changed", what, Message("settle.how-changed")))
        for column, wanted in decision.named(CONFLICT).items():
            name = column.removeprefix(COLUMN)
            what = Message("settle.conflict", column=name, wanted=wanted)
            questions.append(Question("conflict", what, Message("settle.how-conflict", column=name)))
        if self.excess and self.is_held:
            questions.append(Question("extra", self.excess, Message("settle.how-above")))
        if decision.total is None and not self.is_zero:
            if self.score is None and self.assessment.reason:
                questions.append(self._about_having_no_mark(self.assessment.reason))
            for rule in self.rules:
                if rule not in decision.flags:
                    flag = next(flag for flag in self.flags if flag.rule == rule)
                    what = Message("settle.flag", line=flag.line, what=flag.what)
                    questions.append(Question("flag", what, Message("settle.how-flag"), rule))
        return questions

    def _about_having_no_mark(self, reason: Message) -> Question:
        if self.entry.is_candidate and not self.entry.program:
            is_chosen = any(entry.file == self.decision.use for entry in self.entries)
            return Question("candidates", reason, Message("settle.how-candidates", is_chosen=is_chosen))
        kind = "review" if self.assessment.status == REVIEW else "unmarked"
        return Question(kind, reason, Message("settle.how-no-mark", suggestion=self.suggestion))

    @property
    def needs_style(self) -> bool:
        is_open = self.decision.typed_points is None and not self.is_zero
        return is_open and self.score is not None and self.rubric.points[STYLE] > 0

    @property
    def is_settled(self) -> bool:
        return not self.to_settle and not self.needs_style

    @property
    def fault_keys(self) -> set[str]:
        """Students who share one have the same fault."""
        assessment = self.assessment
        mistakes = [assessment.mistake, *(loss.mistake.id for loss in assessment.losses)]
        keys = {f"flag:{rule}" for rule in self.rules} | {f"mistake:{each}" for each in mistakes if each}
        return keys | {f"reason:{assessment.reason.key}"} if assessment.reason else keys


def _passed_over(entry: Entry) -> Entry:
    if entry.is_candidate:
        return Entry(entry.file, Assessment(UNMARKED, Message("files.spare")), "", True, True)
    return dataclasses.replace(entry, is_spare=True)
