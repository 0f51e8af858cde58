"""The two things that only a prompt's words can tell. Where they aren't known, the answer is None."""

import re

from loopboard.marking.dialogue.layouts import plain
from loopboard.marking.sandbox.transcript import Turn

ROW, COLUMN, PLAY_ON, STOP = "row", "column", "play on", "stop"

# Patterns for the start of a word.
_AXES = {
    ROW: r"row|r\b|line|fila|ligne|zeile|reihe|rij|riga|linha|wiersz|rad|satır|строк|ряд|hàng|baris",
    COLUMN: r"col|c\b|spalte|kol|sütun|столб|cột",
}
_QUESTIONS = {
    STOP: r"quit|exit|stop|leave|end\b|done|finish|enough|salir|sair|beenden|aufhören|uscire|выйти",
    PLAY_ON: r"again|another|more|replay|restart|rematch|new|continu|keep|otra|nuev|encore|rejouer"
    r"|noch|erneut|opnieuw|ancora|novamente|ещё|еще|снова",
}
_YES = set("y yes yeah s si sí sim j ja o oui t tak e evet д да".split())
_NO = set("n no nope non não nao nein nee nej nie h hayır н нет".split())


def axis_named_first(turn: Turn) -> str | None:
    """In the last line before the prompt that names one."""
    for line in reversed(plain(turn.output[-400:]).lower().splitlines()):
        places = {axis: found.start() for axis in _AXES if (found := re.search(rf"\b({_AXES[axis]})", line))}
        if places:
            return min(places, key=places.__getitem__)
    return None


def meaning_of_yes(question: str) -> str | None:
    meant = [meaning for meaning, words in _QUESTIONS.items() if re.search(rf"\b({words})", question.lower())]
    return meant[0] if len(meant) == 1 else None


def yes_and_no_in(question: str) -> tuple[list[str], list[str]]:
    """The answers that it offers. Of a pair such as "k/e" in any language, the first is taken for yes."""
    words = re.findall(r"\w+", question)
    yes, no = ([word for word in words if word.lower() in group] for group in (("y", "yes"), ("n", "no")))
    if yes and no:
        return yes, no
    for first, second in re.findall(r"(\w+)\W?\s*(?:/|\bo[ru]?\b|\boder\b|\bof\b)\s*\W?(\w+)", question):
        if first.lower() in _NO and second.lower() in _YES:
            return [second], [first]
        is_a_short_pair = f"{first}/{second}" in question and first.isalpha() and len(first + second) <= 4
        if is_a_short_pair or (is_yes(first) and second.lower() in _NO):
            return [first], [second]
    return [], []


def is_yes(word: str) -> bool:
    return word.lower() in _YES
