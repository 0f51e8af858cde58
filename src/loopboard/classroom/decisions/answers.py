"""An instructor's answers about one student, from the desk or a spreadsheet, as the fields that are kept."""

import math
from collections.abc import Mapping
from typing import Any

from loopboard.classroom.decisions.decision import FLAG, MOST_POINTS
from loopboard.classroom.results import Result
from loopboard.errors import UserError
from loopboard.marking.rubric import rounded
from loopboard.wording import Message

_LONGEST_COMMENT = 30_000  # a spreadsheet's cell holds little more


def fields_for(result: Result, answers: Mapping[str, Any]) -> dict[str, Any]:
    """None clears an answer."""
    fields: dict[str, Any] = {}
    for name, answer in answers.items():
        match name:
            case "flags":
                fields |= {FLAG + rule: verdict for rule, verdict in answer.items()}
            case "zero":
                fields |= result.decision.fields_for_zero(answer, result.rules)
            case "style" | "total":
                fields[name] = None if answer is None else _points(name, answer)
            case "mended":
                if answer and result.suggestion is None:
                    raise UserError(str(Message("decisions.no-suggestion", name=result.name)))
                fields[name] = result.suggestion if answer else answer
            case "use":
                if answer and answer not in [entry.file for entry in result.entries if entry.is_candidate]:
                    raise UserError(str(Message("decisions.no-candidate", name=result.name, file=answer)))
                fields |= fields_for_use(result, answer or None)
            case "comment":
                if len(answer or "") > _LONGEST_COMMENT:
                    raise UserError(str(Message("decisions.long-comment", most=_LONGEST_COMMENT)))
                fields[name] = (answer or "").replace("\r\n", "\n").replace("\r", "\n").strip() or None
            case "looked":
                fields |= {name: True} if answer else {}
            case "extra":
                pass  # below, as it is about the other answers
            case _:
                raise TypeError(f"There is no answer called {name}.")
    if "extra" in answers:
        after = result.decision.fields | fields
        typed = after.get("style") if after.get("total") is None else after["total"]
        fields["extra"] = typed if answers["extra"] else None
    return fields


def fields_for_use(result: Result | None, file: str | None) -> dict[str, Any]:
    """The program's fingerprint finds it again under another name."""
    programs = {entry.file: entry.program for entry in result.candidates} if result else {}
    fields = {"use": file, "use-program": programs.get(file or "")}
    if result and result.decision.mended is not None and file != result.entry.file:
        fields["mended"] = None  # it was about the other file
    return fields


def _points(name: str, answer: Any) -> float:
    is_number = isinstance(answer, int | float) and not isinstance(answer, bool) and math.isfinite(answer)
    if not is_number or not 0 <= answer < MOST_POINTS:
        raise UserError(str(Message("decisions.bad-points", column=name, text=str(answer))))
    return rounded(answer)
