"""HTML comes from Jinja templates, which escape whatever they are given.

"course/report.html" is src/loopboard/course/templates/report.html, and a .css or .js file is in the
package's static/ folder. "widgets.base/panel.css" names a package further down.
"""

import re
from functools import cache
from importlib.resources import files
from typing import Any

from jinja2 import Environment, FunctionLoader, StrictUndefined
from markupsafe import Markup, escape

from loopboard.phrases import count_of, listed, shortened

# A template is laid out for reading. Its line breaks between tags would show wherever white space counts.
_LAYOUT = re.compile(r"(?<=[>}])\n\s*(?=[<{])")


def render(name: str, /, **values: object) -> Markup:
    return Markup(_environment.get_template(name).render(values))


class _Macros:
    def __init__(self, template: str) -> None:
        self._template = template

    def __getattr__(self, name: str) -> Any:
        return getattr(_environment.get_template(self._template).module, name)


def macros(name: str) -> Any:
    """A template's macros, to be called like functions. It is compiled at first use, for a quick start."""
    return _Macros(name)


@cache
def static(name: str) -> Markup:
    return Markup(_read(name, "static"))


def with_code(sentence: object) -> Markup:
    """HTML for a sentence, with `this` set as code."""
    parts = str(sentence).split("`")
    if len(parts) % 2 == 0:
        return escape(str(sentence))
    html = Markup()
    for place, part in enumerate(parts):
        html += Markup("<code>{}</code>").format(part) if place % 2 else part
    return html


def _read(name: str, folder: str) -> str:
    package, _, file = name.rpartition("/")
    return (files(f"loopboard.{package}".rstrip(".")) / folder / file).read_text(encoding="utf-8")


_environment = Environment(
    loader=FunctionLoader(lambda name: _LAYOUT.sub("", _read(name, "templates"))),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
)
_environment.filters.update(count_of=count_of, listed=listed, shortened=shortened, with_code=with_code)
_environment.globals.update(static=static)
