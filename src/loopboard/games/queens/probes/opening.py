"""The introduction, and what the program does with sizes, good and bad."""

import re
from collections.abc import Iterator, Sequence

from loopboard.games.queens.probes.inspection import Inspection, gets_to_the_size
from loopboard.games.queens.probes.player import QueensPlayer, symptom
from loopboard.marking.assessment import Finding, Loss, Proof
from loopboard.marking.dialogue.layouts import plain, sayings
from loopboard.marking.dialogue.player import breakage
from loopboard.marking.probing import probe
from loopboard.marking.sandbox.transcript import FINISHED, WAITING, Transcript
from loopboard.tutor.mistake import Mistake
from loopboard.wording import Message

_LETTERS_IN_A_PROMPT = 75
_TOO_SMALL = (3, 2, 1, 0, -1)


def introduces_the_game(seen: Inspection) -> Iterator[Finding]:
    player = seen.player
    turns = player.conversation.run([*player.lead, "0"]).turns
    before_size = turns[: len(player.lead) + 1]
    lines = [line.strip() for turn in before_size for line in plain(turn.output).splitlines()]
    lines = [line for line in lines if re.search(r"[^\W\d_]{2}|[^\W\d_] [^\W\d_] [^\W\d_]", line)]
    letters = sum(map(str.isalpha, "".join(lines)))
    if before_size[-1].site:  # the question itself is no introduction, however many lines it takes
        asked_again = {line.strip() for line in plain(turns[-1].output).splitlines()}
        lines = [line for line in lines[:-1] if line not in asked_again]
    if lines or letters > _LETTERS_IN_A_PROMPT:
        yield Proof("intro", "introduces")
    else:
        problem = player.conversation.run(player.lead).problem
        yield player.loss_after(player.lead, "intro", symptom("no-intro"), breakage(problem, "no-intro"))


@probe("size", needs=gets_to_the_size)
def insists_on_a_valid_size(seen: Inspection) -> Iterator[Finding]:
    player = seen.player
    if player.size_at is None:
        problem = player.conversation.run([]).problem
        mistake = "fixed-size" if player.asks_for_a_position else "unfinished"
        yield player.loss_after([], "size", symptom("no-size"), breakage(problem, mistake))
        return
    sizes = _Sizes(player, int(player.opening[player.size_at]))
    yield from _too_small(sizes)
    for n in (4, 5, 8):
        if sizes.fate([n]) != sizes.fate([sizes.good]):
            yield sizes.loss([n], symptom("good-size-refused", size=n), "wrong-condition")
            return
        if actual := _size_instead(player, n):
            yield sizes.loss([n], symptom("size-ignored", size=n, actual=actual), "fixed-size")
            return


class _Sizes:
    def __init__(self, player: QueensPlayer, good: int) -> None:
        self._player, self.good = player, good

    def run(self, sizes: Sequence[int]) -> Transcript:
        return self._player.conversation.run([*self._player.lead, *map(str, sizes)])

    def fate(self, sizes: Sequence[int]) -> tuple[str, str, int | None]:
        """Where the program has got to."""
        transcript = self.run(sizes)
        return (
            transcript.turns[-1].site,
            transcript.ending,
            transcript.problem.line if transcript.problem else None,
        )

    def asks_again(self, sizes: Sequence[int]) -> bool:
        accepted = self.fate([self.good])
        waits = self.run(sizes).ending == WAITING and self.fate(sizes) != accepted
        return waits and self.fate([*sizes, self.good]) == accepted and not self._plays_a_game(sizes)

    def _plays_a_game(self, sizes: Sequence[int]) -> bool:
        """A board of no squares is won at once, and the next game asks for its size."""
        return sizes[-1] <= 0 and not self.asks_again([1]) and not self.asks_again([2])

    def stops(self, size: int) -> bool:
        said, usual = (sayings(self.run([n]).turns[-1].output, frozenset()) for n in (size, self.good))
        ends = self.run([size]).ending == FINISHED
        return ends and self.run([self.good]).ending == WAITING and bool(said - usual)

    def loss(self, sizes: Sequence[int], seen: Message, mistake: str) -> Loss:
        lines = [*self._player.lead, *map(str, sizes)]
        loss = self._player.loss_after(lines, "size", seen, breakage(self.run(sizes).problem, mistake))
        if sizes != [3] and self.fate(sizes) != self.fate([self.good]):
            loss.mistake = Mistake(mistake)  # a crash on a tiny board is an effect, not the cause
        return loss


def _too_small(sizes: _Sizes) -> Iterator[Finding]:
    refused = [size for size in _TOO_SMALL if sizes.asks_again([size])]
    let_in = [size for size in _TOO_SMALL if size not in refused]
    if 3 in refused:
        yield Proof("size", "refuses-3")
    if set(let_in) <= {3}:
        yield Proof("size", "refuses-smaller")
    if let_in:
        mistake = "off-by-one" if let_in == [3] else "wrong-condition"
        yield sizes.loss(let_in[:1], symptom("small-size-accepted", size=let_in[0]), mistake)
    if not refused:
        if all(map(sizes.stops, (3, 2, 1))):
            yield Proof("size", "stops-instead")
        return
    for count in (2, 3, 6):
        tries = (refused * count)[:count]
        if not sizes.asks_again(tries):
            yield sizes.loss(tries, symptom("stops-insisting", tries=count), "asks-once")
            return
    yield Proof("size", "insists")


def _size_instead(player: QueensPlayer, n: int) -> int | None:
    """The size of the board that is played on, where it is seen not to be the one that was typed."""
    if not player.can_place:
        return None
    if str(player.n) not in player.opening:
        return player.n if str(n) in player.opening else None
    if n == player.n or player.can_see(n):
        return None
    small, large = (
        player.first_turns(size, [player.good_square]).get(player.good_square) for size in (player.n, n)
    )
    return player.n if small and large and small.grids and small.grids == large.grids else None
