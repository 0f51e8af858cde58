"""A conversation with one program: getting past its first prompts, and learning how it wants a move."""

import ast
import contextlib
import itertools
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from loopboard.marking.dialogue import terminal_screen
from loopboard.marking.dialogue.layouts import plain
from loopboard.marking.sandbox.transcript import (
    ENDLESS,
    WAITING,
    CannotFollow,
    Runner,
    Script,
    Transcript,
    Turn,
)
from loopboard.wording import Message

Template = tuple[str, ...]  # the lines of a move, with {} for each number

_BUDGET, _LARGE_BUDGET = 2_000, 100_000  # loop passes and calls, for one turn
_MOST_OPENING_LINES, _MOST_OPENINGS = 6, 14
_MOST_SHOWN = 3000
_USUAL_TEMPLATES = 6  # tried at every opening before the rest are tried at any
_LIKELY_OPENINGS = 6  # the only ones at which the rest are tried
PAIRS = ["{} {}", "{},{}", "{}, {}", "({},{})", "({}, {})", "{};{}", "{}-{}", "{}/{}", "{}:{}", "{}{}"]


class Conversation:
    def __init__(self, runner: Runner, tree: ast.Module) -> None:
        self._runner, self.tree = runner, tree
        self.fillers: dict[str, str] = {}
        self.blocked: list[str] = []
        self._budget = _BUDGET
        self._hangs: set[int | None] = set()
        self._by_wording = False
        self._is_patient = True
        self._transcripts: dict[object, Transcript] = {}
        self.nodes = list(ast.walk(tree))
        texts = [node.value for node in self.nodes if isinstance(node, ast.Constant)]
        # Whatever the language, the answers that a program understands are in its source.
        self.words = list(
            dict.fromkeys(t for t in texts if isinstance(t, str) and re.fullmatch(r"\w{1,12}", t))
        )[:40]

    def run(self, lines: Sequence[str], seed: int = 0, **options: Any) -> Transcript:
        key = (tuple(lines), seed, *self.fillers.items(), *options.items())
        if key not in self._transcripts:
            self._transcripts[key] = self.run_afresh(lines, seed, **options)
        return self._transcripts[key]

    def run_afresh(self, lines: Sequence[str], seed: int = 0, **options: Any) -> Transcript:
        fillers = {site.partition("|")[0]: answer for site, answer in self.fillers.items()}
        transcript = self._runner(Script(lines, seed, self._budget, fillers, **options))
        line = transcript.problem.line if transcript.problem else None
        may_be_slow = self._is_patient and self._budget == _BUDGET and line not in self._hangs
        if transcript.ending == ENDLESS and may_be_slow:
            # One patient try tells a slow loop from one that hangs.
            patient = self._runner(Script(lines, seed, _LARGE_BUDGET, fillers, **options))
            if patient.ending == ENDLESS and len(patient.turns) == len(transcript.turns):
                self._hangs.add(line)
            else:
                transcript, self._budget = patient, _LARGE_BUDGET
        self.blocked += [deed for deed in transcript.blocked if deed not in self.blocked]
        problem = transcript.problem
        if problem and problem.exception.endswith("MemoryError"):  # NumPy has one of its own
            raise CannotFollow(Message("marker.out-of-memory"), screen_of(transcript, lines), problem.line)
        for i, screen in enumerate(terminal_screen.screens([turn.output for turn in transcript.turns])):
            transcript.turns[i] = transcript.turns[i]._replace(screen=screen)
        for i, turn in enumerate(transcript.turns if self._by_wording else ()):
            transcript.turns[i] = turn._replace(site=turn.site and f"{turn.site}|{_wording(turn)}")
        return transcript

    def run_as_typed(self, typed: Sequence[str], seed: int, record: bool = False) -> Transcript:
        """These are all the lines that are read, even at prompts that are only in the way."""
        last = len(typed) - 1 if record else None
        return self._runner(Script(typed, seed, self._budget, {}, record_from=last, skips_pauses=False))

    def follows_its_seed(self, lines: Sequence[str], seed: int) -> bool:
        """Would `random.seed` at the top of the program give this run, whatever its other luck?"""
        others = [self.run(lines, seed + step, random_seed=seed) for step in (1, 2, 3)]
        return all(other.turns == self.run(lines, seed).turns for other in others)

    @contextlib.contextmanager
    def held_with(self, runner: Runner) -> Iterator[None]:
        """For a while, talks to a changed copy of the program, with all that has been learnt of the first."""
        kept = self._runner, self._transcripts, self.fillers, self.blocked
        self._runner, self._transcripts, self.fillers, self.blocked = runner, {}, dict(self.fillers), []
        self._is_patient = False
        try:
            yield
        finally:
            self._runner, self._transcripts, self.fillers, self.blocked = kept
            self._is_patient = True

    def tell_prompts_by_wording(self) -> None:
        """One line of code may ask several questions. Then only its words tell them apart."""
        self._by_wording = True
        self._transcripts.clear()

    def tell_prompts_by_line(self) -> None:
        self._by_wording = False
        self._transcripts.clear()

    def answers_for(self, turn: Turn, first: Sequence[str]) -> list[str]:
        """Lines worth trying at a prompt that isn't part of the game."""
        offered = re.findall(r"\w+", plain(turn.output)[-80:])[::-1]
        return list(
            dict.fromkeys([*first, "y", "yes", "1", "", "Y", *offered, *self.words, "n", "no", "2", "0"])
        )

    def openings(self, first: Sequence[str], seed: int = 0) -> Iterator[list[str]]:
        """Ways past names, menus and the like. Each line leads to a prompt that hasn't been seen before."""
        reached: set[tuple[str, str]] = set()

        def onward(lines: list[str]) -> Iterator[list[str]]:
            yield lines
            turns = self.run(lines, seed).turns
            for answer in self.answers_for(turns[-1], first) if len(lines) < _MOST_OPENING_LINES else ():
                site = self.run([*lines, answer], seed).turns[-1].site
                place = site, answer if answer in first else ""
                if site and site not in [turn.site for turn in turns] and place not in reached:
                    reached.update([place, (site, "")])
                    yield from onward([*lines, answer])

        return itertools.islice(onward([]), _MOST_OPENINGS if self.run([], seed).ending == WAITING else 0)

    def find_dialect(
        self,
        first: Sequence[str],
        templates: Sequence[Template],
        works: Callable[[list[str], Template], bool],
        sample: Callable[[list[str]], Sequence[int]],
        seed: int = 0,
    ) -> tuple[list[str], Template] | None:
        tried = []
        for opening in self.openings(first, seed):
            tried.append(opening)
            for template in templates[:_USUAL_TEMPLATES]:
                if works(opening, template):
                    return opening, template
        for opening, template in itertools.product(tried[:_LIKELY_OPENINGS], templates[_USUAL_TEMPLATES:]):
            if works(opening, template):
                return opening, template
        for opening in tried[:_LIKELY_OPENINGS]:  # perhaps each move has to be confirmed
            for template in templates:
                transcript = self.run([*opening, *fill(template, sample(opening))], seed)
                site = transcript.turns[-1].site
                for answer in (
                    ("y", "yes") if site and site not in [t.site for t in transcript.turns[:-1]] else ()
                ):
                    self.fillers[site] = answer
                    if works(opening, template):
                        return opening, template
                    del self.fillers[site]
        if self._by_wording:
            return None
        if not self._asks_from_one_line():
            return None
        self.tell_prompts_by_wording()
        found = self.find_dialect(first, templates, works, sample, seed)
        if not found:
            self.tell_prompts_by_line()
        return found

    def _asks_from_one_line(self) -> bool:
        """Does some line of code ask in more than one wording?"""
        wordings: dict[str, set[str]] = {}
        for transcript in self._transcripts.values():
            for turn in transcript.turns:
                wordings.setdefault(turn.site, set()).add(_wording(turn))
        return any(len(found) > 1 for site, found in wordings.items() if site)

    def doubt(self, reason: Message, lines: Sequence[str], seed: int = 0) -> CannotFollow:
        transcript = self.run(lines, seed)
        problem = transcript.problem
        whole_reason = Message("marker.gave-up", reason=reason, error=problem.what if problem else None)
        return CannotFollow(whole_reason, screen_of(transcript, lines), problem.line if problem else None)


def fill(template: Template, numbers: Sequence[object]) -> list[str]:
    return "\n".join(template).format(*numbers).split("\n")


def prompt_of(turn: Turn) -> str:
    return plain(turn.output[-300:]).rstrip().rpartition("\n")[2]


def _wording(turn: Turn) -> str:
    return re.sub(r"\d+", "#", prompt_of(turn))


def screen_of(transcript: Transcript, lines: Sequence[str]) -> str:
    """What a person at the keyboard would have seen, with their typing marked."""
    typed = [f"⟦{line}⟧\n" for line in lines[: len(transcript.turns) - 1]]
    text = plain(
        "".join(turn.output + line for turn, line in zip(transcript.turns, [*typed, ""], strict=False))
    )
    text = re.sub(r"\n\s*\n(\s*\n)+", "\n\n", text).rstrip()
    if len(text) > _MOST_SHOWN:
        text = "…" + text[-_MOST_SHOWN:]
    if transcript.problem:
        text += f"\n\n{transcript.problem.reason}"
    return text
