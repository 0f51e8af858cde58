"""What has been proved about an error."""

from typing import Any

from loopboard.wording import Message


class Finding:
    """A sentence under [advice] in words.toml, and plain data to fill it with."""

    def __init__(self, id: str, /, text_for_number: bool = False, **about: Any) -> None:
        self.id, self.text_for_number, self.about = id, text_for_number, about

    def as_phrase(self) -> dict[str, Any]:
        return phrase(f"advice.{self.id}", **self.about)


def phrase(key: str, /, **facts: Any) -> dict[str, Any]:
    """A part of a sentence, as data that can travel as JSON."""
    return {"phrase": key, "facts": facts}


def message_from(key: str, facts: dict[str, Any]) -> Message:
    """With a Message for each phrase among the facts."""
    phrases = {name: fact for name, fact in facts.items() if isinstance(fact, dict)}
    messages = {name: message_from(fact["phrase"], fact["facts"]) for name, fact in phrases.items()}
    return Message(key, **facts | messages)
