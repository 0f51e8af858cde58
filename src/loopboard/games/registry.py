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
    probes = importlib.import_module(f"loopboard.games.{rubric.game}.probes")
    return marker.mark(probes.probe, source, modules or {}, rubric.placeholder, stop)
