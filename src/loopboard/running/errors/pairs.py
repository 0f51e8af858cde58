"""Quotes and brackets that don't pair up, and characters that aren't Python's."""

import re

from loopboard.running.errors.finding import Finding
from loopboard.running.errors.tokens import CLOSERS, HEADERS, Token

_CURLY_QUOTES = "“”‘’„"
_LOOKALIKES = {"≤": "<=", "≥": ">=", "≠": "!=", "×": "*", "÷": "/", "−": "-", "–": "-", "—": "-"}
_LOOKALIKES |= {"（": "(", "）": ")", "，": ",", "：": ":"}


def explain(tokens: list[Token], line: int) -> Finding | None:
    """The first such fault, if it is no further down than the line where Python stopped."""
    opened: list[Token] = []
    for position, token in enumerate(tokens):
        finding = _odd_token(tokens, position)
        if token.text in CLOSERS:
            opened.append(token)
        elif token.text in CLOSERS.values():
            if not opened:
                finding = Finding("never-opened", bracket=token.text, line=token.line)
            elif CLOSERS[(opener := opened.pop()).text] != token.text and opener.line <= line:
                about = {"opener": opener.text, "opened_on": opener.line}
                return Finding("wrong-closer", False, bracket=token.text, line=token.line, **about)
        if finding and token.line <= line:
            return finding
        if finding:
            return None
    if opened and opened[-1].line <= line:
        last = opened[-1]
        goes_on = [token for token in tokens if token.line == last.line][-1].text in (",", *CLOSERS)
        wanted = CLOSERS[last.text]
        return Finding("never-closed", bracket=last.text, line=last.line, wanted=wanted, goes_on=goes_on)
    return None


def _odd_token(tokens: list[Token], position: int) -> Finding | None:
    token = tokens[position]
    if token.kind == "unclosed":
        quote = token.text[:3] if token.text[:3] in ('"""', "'''") else token.text[0]
        on_its_line = "".join(other.text for other in tokens[: position + 1] if other.line == token.line)
        if quote == '"' and (on_its_line.count("“") + on_its_line.count("”")) % 2:
            return Finding("curly-quotes", line=token.line)
        if quote == "'" and re.search(r"'[^']*[a-zA-Z]'(s|t|re|ll|ve|m|d)", on_its_line):
            return Finding("apostrophe", line=token.line)
        return Finding("unclosed-quote", quote=quote, line=token.line)
    if token.kind != "sign":
        return None
    if token.text in _CURLY_QUOTES:
        return Finding("curly-quotes", line=token.line)
    if token.text in _LOOKALIKES:
        return Finding("other-sign", wrong=token.text, right=_LOOKALIKES[token.text])
    if token.text.isspace() or not token.text.isprintable():
        return Finding("invisible-character", line=token.line)
    if token.text == "{" and _opens_a_block(tokens, position):
        return Finding("braces", line=token.line)
    return None


def _opens_a_block(tokens: list[Token], position: int) -> bool:
    """As in Java: `if (x > 0) {`. In Python, a `{` never comes straight after a value."""
    before = tokens[position - 1]
    if position == 0 or tokens[position].depth or not (before.ends_value or before.text in ("else", "try")):
        return False
    head = [token for token in tokens[:position] if token.line == before.line]
    return head[0].text in HEADERS and not any(token.text == ":" and not token.depth for token in head)
