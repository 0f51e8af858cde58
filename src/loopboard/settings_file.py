"""Reading a TOML file that a person typed, and refusing by name what isn't understood."""

import difflib
import re
import tomllib
from collections.abc import Collection, Iterable
from pathlib import Path
from typing import Any

from loopboard.errors import UserError
from loopboard.phrases import listed, shortened
from loopboard.storage import read_text

# What the line holds, and what to do about it.
_SLIPS = (
    ("\xa0", "It has a no-break space, as pasted from a web page. Type its spaces again."),
    ("[“”‘’]", 'Use straight quotes, like "these".'),
    (r'"[^"]*\\', "Write / in place of \\."),
    (r"=\s*(True|False|TRUE|FALSE|[Yy]es|[Nn]o|on|off)\s*(#|$)", "Write true or false, in small letters."),
    (r"=\s*\d+,\d", "Write a decimal point, as in 2.5."),
    (r"=\s*[^\W\d][^\"']*$", "Put text in quotes."),
)


def read(path: Path) -> dict[str, Any]:
    text = read_text(path)
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1].strip() if place else ""
        quoted = f" That line is: {shortened(line, 80)}" if line else ""
        advice = next((f" {advice}" for sign, advice in _SLIPS if re.search(sign, line)), "")
        raise UserError(f"{path} can't be read as TOML: {error}.{advice}{quoted}") from None


def take_format(settings: dict[str, Any], newest: int, path: Path) -> int:
    number = settings.pop("format", 1)
    if type(number) is not int or number < 1:
        raise UserError(f"In {path}, format must be a whole number with no quotes, such as {newest}.")
    if number > newest:
        raise UserError(f"{path} is for a newer Loopboard.")
    return number


def table(value: object, known: Collection[str], where: str) -> dict[str, Any]:
    """`value`, if it is a table with no other keys than these."""
    if not isinstance(value, dict):
        raise UserError(f"{where} must be a table: a [heading], with lines such as name = value under it.")
    refuse_unknown(value, known, where)
    return value


def names(value: object, known: Collection[str], where: str) -> list[str]:
    """`value`, if it is a list of these with none twice."""
    if not isinstance(value, list) or not all(isinstance(name, str) for name in value):
        example = "".join(f'"{name}"' for name in list(known)[:1])
        raise UserError(f"{where} must be a list of names in quotes, such as [{example}].")
    refuse_unknown(value, known, where)
    if twice := [name for name in value if value.count(name) > 1]:
        raise UserError(f"{where} has {twice[0]} twice.")
    return value


def text(value: object, where: str) -> str:
    if not isinstance(value, str) or not value.strip():
        raise UserError(f"{where} must be some text in quotes, not {value!r}.")
    return " ".join(value.split())


def refuse_unknown(given: Iterable[str], known: Collection[str], where: str) -> None:
    for name in given:
        if name not in known:
            raise UserError(f"{where} has no use for {shortened(name, 60)}. {advice_for(name, known)}")


def advice_for(name: str, known: Collection[str]) -> str:
    """The near one, or else all of them."""
    word = re.sub(r"[\W_]+", "-", name.lower()).strip("-")
    number, _, rest = word.partition("-")
    parts = [each for each in known if each.partition("-")[2] in {word, rest} - {""}]
    parts += [each for each in known if number.isdigit() and each.startswith(f"{number:0>2}-")]
    if (
        near := difflib.get_close_matches(word, known, 1, 0.8)
        or parts
        or difflib.get_close_matches(word, known, 1)
    ):
        return f"Did you mean {near[0]}?"
    return f"It takes {listed(known, 'or')}." if known else "It takes none."
