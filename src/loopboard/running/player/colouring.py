"""Code in colour."""

from markupsafe import Markup
from pygments.lexers.python import PythonLexer
from pygments.token import Comment, Keyword, Name, Number, Operator, String

from loopboard.templating import macros

_KINDS = (
    (Keyword, "keyword"),
    (Operator.Word, "keyword"),
    (Name.Builtin, "builtin"),
    (Name.Function, "builtin"),
    (String, "string"),
    (Number, "number"),
    (Comment, "comment"),
)


def coloured(source: str) -> list[Markup]:
    """The HTML of each line. The colours are in the player's style, for use inside `.lp-colours`."""
    text = source.replace("\r\n", "\n").replace("\r", "\n").rstrip()
    lines: list[list[tuple[str, str]]] = [[]]
    for _, token, letters in PythonLexer().get_tokens_unprocessed(text):
        kind = next((name for family, name in _KINDS if token in family), "")
        first, *later = letters.split("\n")
        lines[-1].append((kind, first))
        lines += [[(kind, part)] for part in later]
    return [Markup(macros("running.player/player.html").tokens(line)) for line in lines]
