"""Slips within one statement. Each comes with its mend, and counts only if Python can read the result."""

import itertools
import keyword
import re
from collections.abc import Iterator
from typing import NamedTuple

from loopboard.phrases import shortened
from loopboard.running.errors.finding import Finding
from loopboard.running.errors.tokens import CLOSERS, HEADERS, Statement, Token

Edit = tuple[int, int, str]  # what to put between two places in the source

_OTHER_SIGNS = {"=<": "<=", "=>": ">=", "=!": "!=", "<>": "!=", "===": "==", "!==": "!="}
_OTHER_SIGNS |= {"&&": "and", "||": "or", "!": "not"}
_OTHER_WORDS = {"elseif": "elif", "elsif": "elif", "function": "def", "foreach": "for", "catch": "except"}
_DECLARATIONS = ("int", "float", "str", "bool", "var", "let", "const", "String", "double", "boolean")
_COMPARISONS = ("<", ">", "<=", ">=", "==", "!=")


class Slip(NamedTuple):
    finding: Finding
    edits: list[Edit]


def slips_in(statement: Statement) -> list[Slip]:
    """The likelier first."""
    finders = (_else, _words, _signs, _equals, _headers, _assignments, _print, _products, _gaps)
    return [slip for finder in finders for slip in finder(statement.tokens)]


def _swap(token: Token, text: str) -> Edit:
    return token.start, token.end, f" {text} " if token.kind == "sign" else text


def _after(token: Token, text: str) -> Edit:
    return token.end, token.end, text


def _else(tokens: list[Token]) -> Iterator[Slip]:
    match [token.text for token in tokens]:
        case ["else", "if", *_]:
            yield Slip(
                Finding("other-word", wrong="else if", right="elif"),
                [(tokens[0].start, tokens[1].end, "elif")],
            )
        case ["else", second, *_, ":"] if second != ":":
            yield Slip(Finding("else-with-test"), [_swap(tokens[0], "elif")])
        case ["else", second, *rest] if second != ":" and set(rest) & {*_COMPARISONS}:
            yield Slip(Finding("else-with-test"), [_swap(tokens[0], "elif")])
        case ["elif", ":", *_]:
            yield Slip(Finding("elif-without-test"), [_swap(tokens[0], "else")])


def _words(tokens: list[Token]) -> Iterator[Slip]:
    texts = ["", *(token.text for token in tokens), ""]
    for before, token, after in zip(texts, tokens, texts[2:], strict=False):
        word = token.text
        if token.is_name and keyword.iskeyword(word.lower()):
            yield Slip(Finding("small-letters", wrong=word, right=word.lower()), [_swap(token, word.lower())])
        if not before and word in _OTHER_WORDS:
            right = _OTHER_WORDS[word]
            yield Slip(Finding("other-word", wrong=word, right=right), [_swap(token, right)])
        is_set = after in ("=", "+=", "-=") and before in ("", ",")
        is_parameter = texts[1] == "def" and before in ("(", ",")
        is_named = before == "def" or (before == "for" and after == "in")
        if keyword.iskeyword(word) and (is_set or is_parameter or is_named):
            yield Slip(Finding("keyword-as-name", word=word), [_swap(token, "name")])
        if token.kind == "number" and not before and after == "=" and word[-1].isalpha():
            yield Slip(Finding("name-starts-with-digit", word=word), [_swap(token, "name")])


def _signs(tokens: list[Token]) -> Iterator[Slip]:
    for wrong, right in _OTHER_SIGNS.items():
        if edits := [_swap(token, right) for token in tokens if token.text == wrong]:
            yield Slip(Finding("other-sign", wrong=wrong, right=right), edits)
    for one, other in itertools.pairwise(tokens):
        if one.text in ("<", ">", "=", "!", "+", "-") and other.text == "=":
            right = f"{one.text}="
            yield Slip(Finding("split-sign", right=right), [(one.start, other.end, right)])
        if one.text in ("and", "or") and other.text in _COMPARISONS:
            yield Slip(Finding("half-a-test", word=one.text, sign=other.text), [_after(one, " name")])
    last = tokens[-2] if len(tokens) > 1 and tokens[-1].text == ";" else tokens[-1]
    if last.text in ("++", "--"):
        right = f"{last.text[0]}= 1"
        yield Slip(Finding("other-sign", wrong=last.text, right=right), [_swap(last, right)])
    if tokens[0].text == "//":
        yield Slip(Finding("comment-sign"), [(tokens[0].start, tokens[-1].end, "pass")])


def _equals(tokens: list[Token]) -> Iterator[Slip]:
    if tokens[0].text not in ("if", "elif", "while", "else"):
        return
    edits, calls = [], []  # for each open bracket, whether it is a call's, where `=` names an argument
    for before, token in itertools.pairwise(tokens):
        if token.text == ":" and not token.depth:
            break
        if token.text in CLOSERS:
            calls.append(before.ends_value)
        elif token.text in CLOSERS.values():
            calls = calls[:-1]
        elif token.text == "=" and not any(calls):
            edits.append(_swap(token, "=="))
    if edits:
        yield Slip(Finding("equals-in-test"), edits)


def _headers(tokens: list[Token]) -> Iterator[Slip]:
    first, last = tokens[0], tokens[-1]
    if first.text.lower() in (*HEADERS, *_OTHER_WORDS) and last.text != ":":
        finding = Finding("missing-colon", word=first.text)
        yield Slip(finding, [_swap(last, ":") if last.text in (";", "then") else _after(last, ":")])
    match [token.text for token in tokens]:
        case ["def", name, ":"]:
            yield Slip(Finding("def-without-brackets", name=name), [_after(tokens[1], "()")])
        case ["for", "(", *rest] if rest.count(";") == 2:
            yield Slip(Finding("for-with-semicolons"), [(first.end, last.end, " name in name:")])
        case ["for", name, *rest] if "in" not in rest and rest:
            edit = _swap(tokens[2], "in") if rest[0] in ("=", "of") else _after(tokens[1], " in ")
            yield Slip(Finding("for-without-in", name=name), [edit])
        case [name, "(", *_, ")", ":"] if first.is_name and not keyword.iskeyword(name.lower()):
            yield Slip(Finding("stray-colon", name=name), [_swap(first, f"def {name}")])


def _assignments(tokens: list[Token]) -> Iterator[Slip]:
    equals = next((i for i, token in enumerate(tokens) if token.text == "=" and not token.depth), 0)
    left = tokens[:equals]
    if not left or keyword.iskeyword(left[0].text.lower()):
        return
    words, rename = [token.text for token in left], [(left[0].start, left[-1].end, "name")]
    if len(left) == 2 and words[0] in _DECLARATIONS and left[1].is_name:
        yield Slip(Finding("declared", word=words[0], name=words[1]), rename)
    elif len(left) > 1 and all(token.is_name for token in left):
        yield Slip(Finding("space-in-name", words=words), rename)
    elif not any(token.text in (":", ",", ";") and not token.depth for token in left):
        is_a_sum = any(token.text in "+-*/%" and not token.depth for token in left)
        if is_a_sum or words[-1] == ")" or left[0].kind in ("number", "text"):
            yield Slip(Finding("cannot-be-set"), rename)


def _print(tokens: list[Token]) -> Iterator[Slip]:
    for word, following in itertools.pairwise(tokens):
        if word.text == "print" and not word.depth and following.is_value:
            yield Slip(Finding("print-without-brackets"), [_after(word, "("), _after(tokens[-1], ")")])


def _products(tokens: list[Token]) -> Iterator[Slip]:
    """`4n` and `n x n`, as they are written in maths."""
    for before, token, after in zip(tokens, tokens[1:], [*tokens[2:], None], strict=False):
        if found := re.fullmatch(r"(\d+)([A-Za-z]\w*)", token.text):
            if not re.fullmatch(r"0[xob]\w+|\d+(e\d*|j)", token.text.lower()):
                yield Slip(
                    Finding("no-times-sign", written=token.text), [_swap(token, f"{found[1]} * {found[2]}")]
                )
        elif (
            token.text in ("x", "×") and before.ends_value and after and (after.is_value or after.text == "(")
        ):
            yield Slip(Finding("no-times-sign", written=token.text), [_swap(token, "*")])


def _gaps(tokens: list[Token]) -> Iterator[Slip]:
    """Two values side by side, inside brackets."""
    gaps = [
        (one, other)
        for one, other in itertools.pairwise(tokens)
        if other.depth and one.ends_value and other.is_value and not one.kind == other.kind == "text"
    ]
    match [token.text for token in tokens]:
        case ["print", "(", *words, ")"] if gaps and all(word.isalnum() or word in ",.!?" for word in words):
            if words[0].istitle():
                yield Slip(Finding("words-without-quotes"), [(tokens[2].start, tokens[-2].end, "''")])
    if gaps:
        one, other = gaps[0]
        about = {"one": shortened(one.text, 20), "other": shortened(other.text, 20), "line": one.line}
        in_quotes = one.kind == "text" and other.is_name and one.end == other.start
        finding = Finding("missing-comma", False, in_quotes=in_quotes, **about)
        yield Slip(finding, [_after(one, ",") for one, _ in gaps])
