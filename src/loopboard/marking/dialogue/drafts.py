"""Running a changed copy of a program as if it were the first, whose prompts are known by their lines."""

import difflib
import re

from loopboard.marking.sandbox.transcript import Runner, Script, Transcript


def as_a_draft(runner: Runner, original: str, draft: str) -> Runner:
    old_lines = _old_lines(original, draft)
    new_lines = {old: new for new, old in old_lines.items()}

    def run(script: Script) -> Transcript:
        fillers = {_renumbered(site, new_lines): answer for site, answer in script.fillers.items()}
        transcript = runner(script._replace(fillers=fillers, source=draft))
        turns = [turn._replace(site=_renumbered(turn.site, old_lines)) for turn in transcript.turns]
        return transcript._replace(turns=turns)

    return run


def _renumbered(site: str, lines: dict[int, int]) -> str:
    return re.sub(r"\d+", lambda number: str(lines.get(int(number[0]), 0)), site)


def _old_lines(original: str, draft: str) -> dict[int, int]:
    """For each line of the draft, the one that it was."""
    old, new = ([line.strip() for line in text.split("\n")] for text in (original, draft))
    if len(old) == len(new) and sorted(old) != sorted(new):  # nothing has moved
        return {line: line for line in range(1, len(old) + 1)}
    found: dict[int, int] = {}
    gone: dict[str, int] = {}  # by their text, for lines that have moved
    for change, start, end, new_start, new_end in difflib.SequenceMatcher(
        None, old, new, False
    ).get_opcodes():
        found.update(zip(range(new_start + 1, new_end + 1), range(start + 1, end + 1), strict=False))
        if change != "equal":
            gone.update({old[i]: i + 1 for i in range(start, end)})
    return {i: found.get(i) or gone.get(text, 0) for i, text in enumerate(new, 1)}
