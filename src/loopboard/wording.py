"""The one place where a mistake, an error or a piece of evidence becomes words.

Code passes a Message round, and decides things from its key and its facts, never from its words. The
sentences are Jinja templates, in the words.toml beside that code. Backticks in them mark code.

Two imports wait until words are wanted: the marker's child process only passes facts on, and must start fast.
"""

import json
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

from loopboard.phrases import count_of, listed


class Message:
    """Which sentence to say, and the facts to fill it with. A fact may be another Message."""

    def __init__(self, key: str, /, **facts: Any) -> None:
        self.key, self.facts = key, facts

    def __str__(self) -> str:
        words: str = _environment().get_template(self.key).render(self.facts)
        return words.strip()

    def __repr__(self) -> str:
        return f"Message({self.key!r}, **{self.facts!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Message) and (self.key, self.facts) == (other.key, other.facts)


def words_of(message: Message | None) -> str:
    return str(message) if message else ""


def to_json(data: object) -> str:
    """For plain data with Messages in it."""
    return json.dumps(data, default=lambda message: {"message": message.key, "facts": message.facts})


def from_json(text: str) -> Any:
    def revived(entry: dict[str, Any]) -> object:
        if entry.keys() == {"message", "facts"}:
            return Message(entry["message"], **entry["facts"])
        return entry

    return json.loads(text, object_hook=revived)


@cache
def sentences() -> dict[str, str]:
    """By key: the sentence `b` under `[a]` is "a.b"."""
    import tomllib

    found = {}
    for path in sorted(Path(__file__).parent.rglob("words.toml")):
        for topic, entries in tomllib.loads(path.read_text(encoding="utf-8")).items():
            for name, sentence in entries.items():
                found[f"{topic}.{name}"] = sentence
    return found


@cache
def _environment() -> Any:
    import jinja2

    environment = jinja2.Environment(loader=jinja2.DictLoader(sentences()), undefined=jinja2.StrictUndefined)
    environment.filters.update(
        code=lambda text: f"`{text}`",
        count_of=count_of,
        listed=listed,
        full_stop=_with_full_stop,
        square=_square,
        typed=_typed,
    )
    return environment


def _with_full_stop(text: str) -> str:
    return text if text.endswith((".", "?", "!")) else f"{text}."


def _square(cell: Sequence[int]) -> str:
    return f"({cell[0]}, {cell[1]})"


def _typed(line: str) -> str:
    return f"`{line}`" if line.strip() else "an empty line"
