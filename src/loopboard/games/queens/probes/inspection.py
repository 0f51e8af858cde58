"""What has been seen of one Angry Queens program, and the steps that other probes need to work."""

from functools import cached_property

from loopboard.games.queens.probes import full_games
from loopboard.games.queens.probes.player import QueensPlayer
from loopboard.games.queens.probes.survey import Survey
from loopboard.marking.dialogue.player import PLAYING, PlayedMove
from loopboard.marking.probing import Obstacle
from loopboard.wording import Message


class Inspection:
    def __init__(self, player: QueensPlayer) -> None:
        self.player = player
        self.remarks: list[Message] = []

    @cached_property
    def survey(self) -> Survey:
        return Survey(self.player)

    @cached_property
    def won_games(self) -> list[PlayedMove]:
        """The last move of a game of good moves on the first board, and on one larger."""
        first = full_games.winning_move(self.player, self.player.n)
        larger = None
        if self.player.n < 6:
            larger = full_games.winning_move(self.player, 5) or full_games.winning_move(self.player, 6)
        return [game for game in (first, larger) if game]


def obstacle(item: str, name: str) -> Obstacle:
    return Obstacle(item, Message(f"queens-obstacle.{name}"))


def gets_to_the_size(seen: Inspection) -> Obstacle | None:
    player = seen.player
    if player.size_at is None and not player.can_place and not player.conversation.run([]).turns[0].output:
        return obstacle("intro", "no-start")
    return None


def gets_past_the_size(seen: Inspection) -> Obstacle | None:
    player = seen.player
    if player.size_at is None and not player.asks_for_a_position:
        return gets_to_the_size(seen) or obstacle("size", "no-size")
    return None


def places_a_queen(seen: Inspection) -> Obstacle | None:
    if seen.player.can_place:
        return None
    if not seen.player.asks_for_a_position:
        return gets_past_the_size(seen) or obstacle("position", "no-position")
    first_move = seen.player.conversation.run(
        [*seen.player.opening, *seen.player.lines_for(seen.player.good_square)]
    )
    # With no test in her way, what is missing is to put her on the board and show her.
    is_held_up = seen.player.has_an_unused_store or first_move.problem
    return obstacle("only-safe" if is_held_up else "display", "no-queen")


def reads_a_second_position(seen: Inspection) -> Obstacle | None:
    if earlier := places_a_queen(seen):
        return earlier
    if any(played.before for played in seen.survey.plays):
        return None
    if any(played.right for played in seen.survey.plays):
        return obstacle("win", "no-second-move")
    return obstacle("only-safe", "first-move-breaks")


def places_a_second_queen(seen: Inspection) -> Obstacle | None:
    """Until a safe square is taken, that an attacked one is refused shows nothing."""
    if earlier := reads_a_second_position(seen):
        return earlier
    if any(played.right and played.before for played in seen.survey.safe):
        return None
    return obstacle("only-safe", "no-second-queen")


def places_every_queen(seen: Inspection) -> Obstacle | None:
    earlier = reads_a_second_position(seen)
    if earlier and earlier.item != "win":
        return earlier
    if seen.won_games or seen.survey.early_endings:
        return None
    return places_a_second_queen(seen) or obstacle("", "no-win")


def ends_a_game(seen: Inspection) -> Obstacle | None:
    if earlier := places_every_queen(seen):
        return earlier
    if seen.survey.early_endings or any(game.ending != PLAYING for game in seen.won_games):
        return None
    return obstacle("win", "no-ending")
