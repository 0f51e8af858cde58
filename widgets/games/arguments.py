"""Refuses a game's wrong arguments, each in one sentence."""

from collections.abc import Mapping

from loopboard.errors import UserError
from loopboard.phrases import listed


def check_switches(**switches: object) -> None:
    for name, value in switches.items():
        if not isinstance(value, bool):
            raise UserError(f"{name} must be True or False, not {value!r}.")


def check_choice(name: str, value: object, allowed: list[str]) -> None:
    if not isinstance(value, str) or value not in allowed:
        choices = listed([f'"{choice}"' for choice in allowed], "or")
        raise UserError(f"{name} must be {choices}, not {value!r}.")


def refuse_extras(game: type[object], unnamed: tuple[object, ...], unknown: Mapping[str, object]) -> None:
    allowed = listed([f"{name}=" for name in game.__init__.__kwdefaults__ or {}])
    if unnamed:
        raise UserError(f"{game.__name__} takes one value without a name. The others are {allowed}.")
    if unknown:
        raise UserError(f"{game.__name__} has no {next(iter(unknown))}=. It has {allowed}.")
