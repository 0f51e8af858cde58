"""Recordings of a student's program on the inputs that lost its points, for their feedback page."""

import contextlib
import json
import threading
from pathlib import Path
from typing import Any

from loopboard.classroom.kept import Kept, fingerprint, marker_version
from loopboard.marking.assessment import Evidence
from loopboard.marking.faults import costliest, faults
from loopboard.marking.rubric import Rubric
from loopboard.marking.sandbox.parent import LIMITS
from loopboard.marking.sandbox.process import Ended, Sandbox
from loopboard.storage import write_atomically

_MOST_ON_A_PAGE = 3


class Steppers:
    """They are large, so they are kept apart from what the marker found."""

    def __init__(self, out: Path, rubric: Rubric) -> None:
        self._folder, self._rubric = out / ".loopboard" / rubric.name / "steps", rubric

    def has(self, program: str) -> bool:
        return (self._folder / f"{program}.json").exists()

    def record(self, program: str, kept: Kept, stop: threading.Event) -> None:
        """The program runs only in the sandbox. One that can't be recorded there goes without."""
        recordings = {}
        with contextlib.closing(Sandbox("loopboard.marking.sandbox.recording_child", LIMITS)) as sandbox:
            sandbox.stop = stop
            try:
                for name, evidence in self._inputs(kept).items():
                    request = [kept.source, kept.modules, evidence.typed, evidence.seed, evidence.last_meant]
                    if recording := json.loads(sandbox.ask(request)):
                        recordings[name] = recording
            except Ended as ended:
                if not ended.is_the_codes_doing:
                    return  # the next run tries again
        stored = {"marker": marker_version(), "recordings": recordings}
        write_atomically(self._folder / f"{program}.json", json.dumps(stored), durable=False)

    def recall(self, program: str) -> dict[str, Any]:
        """By the name of the input."""
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError):
            stored = json.loads((self._folder / f"{program}.json").read_bytes())
            if stored["marker"] == marker_version():
                return dict(stored["recordings"])
        return {}

    def _inputs(self, kept: Kept) -> dict[str, Evidence]:
        """One for each fault, the costliest first."""
        in_turn = [costliest(self._rubric, kept.assessment), *faults(self._rubric, kept.assessment)]
        inputs = {name_of(loss.evidence): loss.evidence for fault in in_turn for loss in fault.losses[:1]}
        return dict(list(inputs.items())[:_MOST_ON_A_PAGE])


def name_of(evidence: Evidence) -> str:
    return fingerprint(json.dumps([evidence.typed, evidence.seed]))
