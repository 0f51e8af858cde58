"""An edited source, and how its edits are told in terms of the learner's own lines."""

import re
from dataclasses import dataclass, field

from loopboard.tutor.edit import Edit
from loopboard.tutor.edits import borrowed
from loopboard.tutor.mend import Mend, Slip
from loopboard.tutor.outcome import Outcome

_COMMONEST, _RARE = 1.15, 2.05  # costs of an edit
_ROUNDABOUT = {*borrowed.KINDS, "unwanted", "too-easily-true"}
_TRUE_EITHER_WAY = ("indexes-not-items", "items-not-indexes")  # whether the loop or its block is changed
_SAID_ONCE = ("no-lower-limit", "no-upper-limit")  # two on a line don't undo each other's sentence
_OF_A_KEYWORD = ("if-for-while", "while-for-if", "if-for-elif", "elif-for-if")


@dataclass(eq=False)
class Draft:
    text: str
    outcome: Outcome
    parent: "Draft | None" = None
    edit: Edit | None = None
    cost: float = 0
    path: list["Draft"] = field(default_factory=list)  # from the first edit to this one

    @property
    def original(self) -> str:
        return self.parent.original if self.parent else self.text


def mend_of(draft: Draft, rival_line: int | None = None) -> Mend:
    original = draft.original
    slips: list[Slip] = []
    rewritten: dict[int, int] = {}  # for a line whose text has been changed: its place in `slips`
    for step in draft.path:
        edit, parent = step.edit, step.parent
        assert edit and parent
        facts = {
            name: _original_line(parent, value) if name.endswith("line") and value else value
            for name, value in edit.facts.items()
        }
        line = min(_original_line(parent, edit.line), original.count("\n"))
        slip = Slip(
            edit.kind, line, facts | {"nth": _which_one(parent.text, edit)}, _is_doubtful(edit, rival_line)
        )
        adds_a_line = "is_after" in facts
        earlier = slips[rewritten[line]] if line in rewritten else None
        if adds_a_line or not _is_new(parent, edit.line):
            slips.append(slip)
            if not adds_a_line:
                rewritten[line] = len(slips) - 1
        elif earlier is None:
            if not any(other.line == line for other in slips):
                slips.append(Slip("several", line, {}, True))
        elif earlier.kind == "syntax" or earlier.kind == edit.kind in _SAID_ONCE:
            continue
        elif _are_apart(earlier, slip, original.split("\n")[line - 1]):
            slips.append(slip)
        else:
            slips[rewritten[line]] = Slip("several", line, {}, True)  # neither sentence is the whole truth
    slips.sort(key=lambda slip: slip.line)
    lines = range(draft.text.count("\n"), 0, -1)
    new_line = next((line for line in lines if _original_line(draft, line) == slips[0].line), None)
    return Mend(original, draft.text, tuple(slips), new_line, rival_line)


def _is_doubtful(edit: Edit, rival_line: int | None) -> bool:
    """A rare edit is, and so is any but the commonest where another line would do as well."""
    if edit.kind in _ROUNDABOUT or edit.facts.get("is_roundabout"):
        return True
    has_a_rival = rival_line and edit.kind not in _TRUE_EITHER_WAY
    return edit.kind != "dots" and edit.cost > (_COMMONEST if has_a_rival else _RARE)


def _are_apart(first: Slip, second: Slip, line: str) -> bool:
    """Two slips on one line, in different parts of it."""
    if first.kind == "several" or {first.kind, second.kind} & borrowed.KINDS:
        return False
    one, other = first.facts["code"], second.facts["code"]
    if (first.kind in _OF_A_KEYWORD) != (second.kind in _OF_A_KEYWORD):
        return True
    if one in second.facts.get("whole", "") or other in first.facts.get("whole", ""):
        return False  # a number may be made to suit the other change
    return other in line and one not in other and other not in one


def _which_one(text: str, edit: Edit) -> int:
    """From 1, where what the sentence quotes stands on its line more than once and only one is changed."""
    lines, code = text.split("\n"), edit.facts.get("code")
    if not code or edit.line > len(lines):
        return 0
    start, line = sum(len(line) + 1 for line in lines[: edit.line - 1]), lines[edit.line - 1]
    if edit.kind in ("rows-for-columns", "columns-for-rows"):
        code = f"len({code})"
    whole = edit.facts.get("whole", "")
    if whole and line.count(whole) == 1:
        start, line = start + line.index(whole), whole
    found = list(re.finditer(rf"(?<![\w.]){re.escape(code)}(?!\w)", line.partition(" #")[0]))
    changed = [
        place
        for place, match in enumerate(found, 1)
        if any(match.start() <= splice.start - start < match.end() for splice in edit.splices)
    ]
    return changed[0] if 1 < len(found) <= 5 and len(changed) == 1 else 0


def _original_line(draft: Draft, line: int) -> int:
    for step in reversed(draft.path):
        assert step.edit and step.parent
        line = step.edit.old_line(step.parent.text, line)
    return line


def _is_new(draft: Draft, line: int) -> bool:
    """Is this line one that the learner never wrote?"""
    return draft.text.split("\n")[line - 1].strip() not in map(str.strip, draft.original.split("\n"))
