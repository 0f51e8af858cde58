"""A trace on a slide, and where a clicker stops in it."""

from markupsafe import Markup

from loopboard.running import player
from loopboard.running.trace import Trace
from loopboard.templating import render

MOST_STEPS = 400  # nobody clicks further, and each one makes the page bigger
BUDGET = 200_000  # met before the clock runs out, so that an endless loop ends alike at every export
_ALL_ONE_BY_ONE = 40  # a trace of up to this many steps stops at each
_FIRST_ONE_BY_ONE = 16  # in a longer one


def html(trace: Trace, table: bool = False, predict: bool = False) -> Markup:
    recording = player.data(trace)
    guesses = recording["parts"]["predict"] if predict else {}
    if "moves" in guesses:  # each press gives away one square
        guesses["words"]["switch-off"] = ""  # a slide has no such switch
        places = [*(move["askedAt"] for move in guesses["moves"][1:]), guesses["endsAt"]]
    else:
        places = stops(trace)
    embedded = player.embed(recording, table=table, predict=predict, settings=False, start=0)
    return render("publishing.rehearsal/trace.html", player=embedded, stops=places)


def stops(trace: Trace) -> list[int]:
    """After its opening, a long run stops only where something is printed or stored in a list."""
    steps, last = trace.steps, len(trace.steps)
    if last <= _ALL_ONE_BY_ONE:
        return list(range(1, last + 1))
    later = [] if trace.steps_cut else range(_FIRST_ONE_BY_ONE + 1, last)
    eventful = [at for at in later if steps[at - 1].writes or steps[at - 1].printed > steps[at - 2].printed]
    passes = [at for at in later if (site := steps[at - 1].site) and site.kind in ("for", "while")]
    return [*range(1, _FIRST_ONE_BY_ONE + 1), *(eventful or passes), last]
