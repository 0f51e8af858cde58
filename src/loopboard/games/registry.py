"""The games, found by name."""

import importlib
import pkgutil
import threading
from collections.abc import Mapping
from pathlib import Path

from loopboard.marking import marker
from loopboard.marking.assessment import Assessment
from loopboard.marking.rubric import Rubric


def names() -> list[str]:
    return [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)]) if module.ispkg]


def play(game: str, seed: int | None) -> None:
    importlib.import_module(f"loopboard.games.{game}.console").play(seed)


def mark(
    rubric: Rubric, source: str, modules: Mapping[str, str] | None = None, stop: threading.Event | None = None
) -> Assessment:
    assessment = marker.mark(_probes_for(rubric), source, modules or {}, rubric.placeholder, stop)
    return rubric.without_waived_flags(assessment)


def explain(
    rubric: Rubric,
    source: str,
    modules: Mapping[str, str] | None,
    assessment: Assessment,
    stop: threading.Event | None = None,
) -> None:
    """Sets the assessment's `cause`, if a small mend proves one. It is slower than marking."""
    if assessment.awaits_a_cause:
        from loopboard.marking.follow_through import find_cause  # the search is slow to import

        assessment.cause = find_cause(_probes_for(rubric), rubric, source, modules or {}, assessment, stop)
        assessment.is_explained = True


def _probes_for(rubric: Rubric) -> marker.Probes:
    return importlib.import_module(f"loopboard.games.{rubric.game}.probes")
