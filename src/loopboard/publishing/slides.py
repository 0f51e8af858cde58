"""A built notebook as slides: one step a slide, with its result held back until the room has guessed."""

import json
import re
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

from loopboard.checking.exercise import Exercise
from loopboard.checking.questions import Choose, Question
from loopboard.checking.showing import question_html
from loopboard.course.catalog import Catalog
from loopboard.drawing import page_html, with_code
from loopboard.publishing.pages import TABLES, markdown_html

_STYLE = """
body { max-width: none; margin: 0; padding: 0; font-size: min(3.3vh, 2.1vw); }
body > h1 { display: none; }
section { box-sizing: border-box; min-height: 100vh; padding: 4vh 7vw 8vh; }
.live section:not(.shown) { display: none; }
section h1 { margin-top: 18vh; font-size: 2.3em; }
section h2 { margin: 0 0 0.6em; padding-bottom: 0.2em; border-bottom: 3px solid #1e88e5; }
pre { margin: 0.5em 0; line-height: 1.3; }
summary { color: #1e88e5; font-weight: 700; cursor: pointer; }
img { max-width: 100%; max-height: 62vh; }
.pair > * { flex: 1 1 14em; min-width: min-content; }
details table { font-size: 0.8em !important; }
.pair, .lb-evidence { display: flex; flex-wrap: wrap; align-items: flex-start; gap: 0 2em; }
.choices { display: flex; flex-wrap: wrap; gap: 0 1em; }
footer { position: fixed; right: 1em; bottom: 0.5em; font-size: 0.6em; opacity: 0.7; }
@media print {
  .live section:not(.shown) { display: block; }
  section { break-after: page; }
  footer { display: none; }
}
"""
_SCRIPT = """
const slides = [...document.querySelectorAll("section")];
let at = 0;
function show(wanted) {
  at = Math.max(0, Math.min(slides.length - 1, wanted));
  slides.forEach((slide, i) => slide.classList.toggle("shown", i === at));
  document.querySelector("footer span").textContent = `${at + 1} / ${slides.length}`;
  history.replaceState(null, "", `#${at + 1}`);
  fit(slides[at]);
}
// Sized with everything revealed, so that nothing jumps when it is.
function fit(slide) {
  const held = [...slide.querySelectorAll("details:not([open])")];
  held.forEach((part) => (part.open = true));
  let size = 100;
  do slide.style.fontSize = `${size}%`;
  while (slide.offsetHeight > innerHeight + 1 && (size -= 4) > 50);
  held.forEach((part) => (part.open = false));
  scrollTo(0, 0);
}
function forward() {
  const held = slides[at].querySelector("details:not([open])");
  held ? (held.open = true) : show(at + 1);
}
const back = () => show(at - 1);
const KEYS = { ArrowRight: forward, PageDown: forward, ArrowLeft: back, PageUp: back,
  Home: () => show(0), End: () => show(slides.length) };
addEventListener("keydown", (event) => {
  if (KEYS[event.key] && !event.altKey) { event.preventDefault(); KEYS[event.key](); }
});
document.body.classList.add("live");
show((Number(location.hash.slice(1)) || 1) - 1);
"""
_NOTE = re.compile(r"<p><b>[^<]*</b> \([^()]*run this cell in JupyterLab[^()]*\)\.? ?")
_DESCRIPTION = re.compile(r"^\*[^*].*\*")  # of the picture on the slide before
_FOOTER = (
    '<footer><button onclick="back()" aria-label="Back">←</button> <span></span> '
    '<button onclick="forward()" aria-label="Forward">→</button></footer>'
)


def slides_html(path: Path, title: str) -> str:
    cells = json.loads(path.read_text(encoding="utf-8"))["cells"]
    sections = "\n".join(f"<section>{slide}</section>" for slide in _slides(cells))
    return page_html(title, f"{sections}{_FOOTER}<script>{_SCRIPT}</script>", TABLES + _STYLE)


def _slides(cells: list[Any]) -> Iterator[str]:
    catalog, heading, waiting = Catalog(), "", ""
    for cell in cells:
        if cell["cell_type"] == "code":
            shown = _code_html(cell, catalog)
            yield from [heading + waiting + shown] * bool(waiting or shown)
            waiting = ""
            continue
        # The words just before a cell share its slide. Those before a heading get one to themselves.
        for i, part in enumerate(f"\n{_DESCRIPTION.sub('', ''.join(cell['source']))}".split("\n## ")):
            yield from [heading + waiting] * bool(waiting)
            if i:
                name, _, part = part.partition("\n")
                heading = f"<h2>{with_code(name)}</h2>"
            waiting = markdown_html(part) if part.strip() else ""
    yield from [heading + waiting] * bool(waiting)


def _code_html(cell: Any, catalog: Catalog) -> str:
    first, _, rest = "".join(cell["source"]).partition("\n")
    match first.split():
        case ["%load_ext", *_] | ["progress()"]:
            return ""
        case ["%question" | "%%check" | "%check", name, *_]:
            task = catalog.find(name)
            title = f"<p><b>{escape(task.title)}</b></p>"
            if isinstance(task, Question):
                choices = task.choices() if isinstance(task, Choose) else []
                options = "".join(f"<pre>{escape(choice)}</pre>" for choice in choices)
                answer = _held_back("Answer", f"<pre>{escape(task.answer_text())}</pre>{with_code(task.why)}")
                return f'{title}{question_html(task)}<div class="choices">{options}</div>{answer}'
            start, answer = f"<pre>{escape(rest)}</pre>" * bool(rest), ""
            if isinstance(task, Exercise):
                start = _output_html(cell) if first.startswith("%question") else start
                answer = _held_back("One solution", f"<pre>{escape(task.solution)}</pre>")
            return f'{title}<div class="pair"><div>{start}</div>{answer}</div>'
    code = rest if first.startswith("%%") else "".join(cell["source"])
    result = _output_html(cell)
    return f'<div class="pair"><pre>{escape(code)}</pre>{_held_back("Result", result) * bool(result)}</div>'


def _held_back(label: str, html: str) -> str:
    return f"<details><summary>{label}</summary>{html}</details>"


def _output_html(cell: Any) -> str:
    parts = []
    for output in cell["outputs"]:
        stored = output.get("data", {"text/plain": output.get("text", "")})
        data = {kind: "".join(lines) for kind, lines in stored.items()}
        if "image/png" in data:
            parts.append(
                f'<img alt="{escape(data["text/plain"])}" src="data:image/png;base64,{data["image/png"]}">'
            )
        else:
            parts.append(data.get("text/html") or f"<pre>{escape(data['text/plain'])}</pre>")
    return _NOTE.sub("<p>", "".join(parts))
