import json
from threading import Thread

import pytest
from ipywidgets import Widget
from loopboard.widgets.stepper.stepper import Stepper

from loopboard.errors import UserError
from loopboard.running import player, record

LONG = "for k in range(600):\n  board[0][0] = k"


def stepper(source, **options):
    return Stepper(record(source, {"board": [["a", "b"], ["c", "d"]]}), **options)


@pytest.fixture
def sent(monkeypatch):
    """The names of the parts that go to the page."""
    names = []
    monkeypatch.setattr(Widget, "send", lambda _, message: names.append(message.get("name", message)))
    return names


def test_the_opening_goes_first_and_then_each_other_part_once(sent):
    panel = stepper(LONG + "\n1 / 0", table=True)
    assert sent == ["head", "4", "table"]
    panel.send_the_rest()
    panel.send_the_rest()
    assert sorted(sent) == ["0", "1", "2", "3", "4", "head", "page", "predict", "table"]


def test_a_page_that_asks_gets_only_what_it_lacks(sent):
    panel = stepper("x = 1")
    panel.send_the_rest()
    sent.clear()
    panel._carrier._handle_custom_msg({"have": ["head", "0", "page"], "heard": 5}, [])
    assert sent == ["predict", "table"]
    panel._carrier._handle_custom_msg({"have": [], "heard": 0}, [])  # it is behind, or was reloaded
    panel._carrier._handle_custom_msg({"have": [], "heard": 7}, [])
    assert sent[2:] == [{"number": 7}, "head", "0", "predict", "table", "page"]


def test_a_page_that_asks_while_the_parts_are_being_sent_gets_each_once_and_unspoilt(monkeypatch):
    panel, alone, messages = stepper(LONG), stepper(LONG).parts, []
    asking = Thread(target=panel._hear, args=[{"have": ["head", "0"], "heard": 2}])

    def send(_, message):
        messages.append(message)
        if len(messages) == 1:
            asking.start()
            asking.join(0.2)

    monkeypatch.setattr(Widget, "send", send)
    panel.send_the_rest()
    asking.join()
    assert [one.get("name") for one in messages] == ["1", "2", "3", "predict", "table", "4", "page", None]
    assert json.loads(messages[5]["json"]) == json.loads(json.dumps(alone.part("4")))


def test_none_of_the_recording_is_widget_state():
    def size_of(source):
        panel = stepper(source)
        panel.send_the_rest()
        return len(json.dumps([part.get_state() for part in panel.children]))

    assert size_of(LONG) == size_of("x = 1")


def test_a_build_can_ask_for_the_recording(monkeypatch):
    panel = stepper("x = 1")
    assert player.MIME not in panel._repr_mimebundle_()
    monkeypatch.setenv(player.KEEP, "1")
    assert "`x` is now `1`" in player.embed(json.loads(json.dumps(panel._repr_mimebundle_()[player.MIME])))


def test_a_quiz_gives_nothing_away():
    panel = stepper("print(board[0][1] * 3)\nboard[0][0] = 'Z'\nboard[2]", quiz=True)
    saved = panel._static_html() + panel._static_text()
    assert "Nothing has run yet" in panel.message and ">a<" in saved
    assert not any(secret in saved for secret in ("bbb", "Z", "IndexError", "visit", "off the board"))


def test_without_a_kernel_the_board_is_numbered_in_order_of_visit():
    picture = stepper("board[1][1]\nboard[0][0]")._repr_mimebundle_()["text/html"]
    assert picture.index("visit 2") < picture.index("visit 1")


def test_the_magic_uses_and_leaves_the_notebooks_variables(shell):
    shell.run_cell("board = [[1, 2]]\ndef first(b):\n  return b[0][0]", store_history=True)
    shell.run_cell('%%trace --type "-4"\nboard[0][1] = int(input()) + first(board)').raise_error()
    assert shell.user_ns["board"] == [[1, -3]]
    assert "visit 1" in shell.shown[-1]._static_html()


@pytest.mark.parametrize(
    "cell", ["%%trace fast\nx", "%%trace --budget no\nx", '%%trace --type "4\nx', "%trace"]
)
def test_a_wrong_first_line_gets_a_sentence(shell, cell):
    assert isinstance(shell.run_cell(cell).error_in_exec, UserError)
