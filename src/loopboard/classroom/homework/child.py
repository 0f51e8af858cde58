"""The sandboxed process that checks answers. It loads exercises from the instructor's own folders."""

import builtins
import json
import sys
from dataclasses import replace
from pathlib import Path
from typing import Any

from loopboard.checking.exercise import Exercise
from loopboard.checking.judge import Judgement
from loopboard.checking.showing import picture_text
from loopboard.checking.verdict import FAILED, Verdict
from loopboard.course.lesson import Lesson
from loopboard.marking.sandbox import serving
from loopboard.marking.sandbox.protection import programs_deeds, protected
from loopboard.wording import Message

_STEPS_FOR_A_CAUSE = 150_000  # a class has hundreds to find, and the search for most ends well before this


def main() -> None:
    # A notebook has these, and a bare Python hasn't.
    vars(builtins).update(exit=sys.exit, quit=sys.exit, display=lambda *values, **options: None)
    serving.serve(_Checker().answer)


class _Checker:
    def __init__(self) -> None:
        self._exercises: dict[str, Exercise] = {}
        self._judgement: Judgement | None = None

    def answer(self, request: list[Any]) -> str:
        step, *arguments = request
        reply: dict[str, object] = {}
        try:
            if step == "load":
                self._load(*arguments)
            with protected() as refusals:
                verdict = self._explained() if step == "explain" else self._judged(*arguments[:2])
            reply["blocked"] = programs_deeds(refusals, "")
        except KeyboardInterrupt:  # Ctrl-C never reaches this process, so the answer raised it
            verdict = Verdict(FAILED, str(Message("homework-ended.interrupt")))
        except MemoryError:
            sys.exit(1)
        except Exception as error:
            return json.dumps({"fault": str(error) or repr(error)})
        mistake = verdict.mistake if verdict.shows_name else None
        reply |= {"status": verdict.status, "mistake": mistake, "line": verdict.line}
        reply["message"] = verdict.message[:1500]
        reply["pictures"] = [picture_text(replace(each, highlights={}))[:1500] for each in verdict.pictures]
        if self._judgement:
            reply["has_more"] = self._judgement.has_more_to_say and not mistake
            reply["is_out_of_memory"] = self._judgement.exception == "MemoryError"
        return json.dumps(reply)

    def _load(self, name: str, _solution: str, folders: list[str]) -> None:
        lesson = Lesson.load(*map(Path, folders))
        if lesson.problem:
            raise ValueError(lesson.problem)
        self._exercises |= {task.name: task for task in lesson.tasks if isinstance(task, Exercise)}
        assert self._exercises[name].all_cases  # an author's function may read files to make them

    def _judged(self, name: str, code: str) -> Verdict:
        self._judgement = None
        self._judgement = Judgement(self._exercises[name], code)
        return self._judgement.verdict

    def _explained(self) -> Verdict:
        assert self._judgement
        return self._judgement.named(_STEPS_FOR_A_CAUSE)
