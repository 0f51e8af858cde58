"""Samples that have no mend. A search that finds nothing takes longest, and proves least."""

from helpers import ROOT
from loopboard.tutor import search

_SAMPLES = ROOT / "tests/samples"
_UNMENDED = {_SAMPLES / name for name in (_SAMPLES / "unmended.txt").read_text(encoding="utf-8").split()}
_WHOLE_BUDGET = search.BUDGET


def set_budget_for(path, monkeypatch):
    monkeypatch.setattr(search, "BUDGET", _WHOLE_BUDGET // 12 if path in _UNMENDED else _WHOLE_BUDGET)
