"""A screen for console games: the board in the middle, messages and input on the bottom lines.

    from loopboard import screen

    screen.show("** --\\n** **")      # draw this text in the middle
    screen.say("Move number 1:")      # like print
    answer = screen.ask("From > ")    # like input

Where the output isn't a terminal (a pipe, a notebook, most editors) they are plain print and input.
"""

import os
import shutil
import sys
import textwrap

__all__ = ["ask", "say", "show"]

_MESSAGE_LINES = 4

_picture: list[str] = []
_answered: list[str] = []  # messages that the player has replied to, so has seen
_unseen: list[str] = []


def show(text: str | list[str]) -> None:
    """Put a new picture in the middle of the screen: one string, or a list of lines."""
    whole = "\n".join(map(str, text)) if isinstance(text, list) else str(text)
    if not _is_terminal():
        print(whole)
        return
    _picture[:] = whole.splitlines()
    _answered.clear()
    _redraw()


def say(*values: object) -> None:
    """Add a message to the bottom lines."""
    message = " ".join(map(str, values))
    if not _is_terminal():
        print(message)
        return
    _unseen.extend(message.splitlines())
    _redraw()


def ask(prompt: str = "") -> str:
    """Ask on the bottom line, and give back what was typed."""
    if not _is_terminal():
        return input(prompt)
    _redraw()
    answer = input(prompt)
    _answered[:] = [*_answered, *_unseen, f"{prompt}{answer}"][-_MESSAGE_LINES:]
    _unseen.clear()
    return answer


def _is_terminal() -> bool:
    # IDLE claims to be a terminal but prints cursor codes as text.
    if not sys.stdout.isatty() or os.environ.get("TERM") == "dumb" or "idlelib.run" in sys.modules:
        return False
    if sys.platform == "win32":
        import ctypes

        console = ctypes.windll.kernel32
        return bool(console.SetConsoleMode(console.GetStdHandle(-11), 7))  # turns cursor codes on
    return True


def _redraw() -> None:
    width, height = shutil.get_terminal_size()
    prompt_line = height - 1  # one line spare, so that Enter doesn't scroll
    top = max(1, min((height - len(_picture)) // 2 + 1, prompt_line - _MESSAGE_LINES - len(_picture)))
    left = max(0, (width - max(map(len, _picture), default=0)) // 2)
    room = max(1, prompt_line - top - len(_picture))
    shown = max(_MESSAGE_LINES, len(_wrap(_unseen, width)))
    messages = _wrap(_answered + _unseen, width)[-min(room, shown) :]

    codes = ["\x1b[H\x1b[J"]
    codes += [f"\x1b[{top + i};{left + 1}H{line}" for i, line in enumerate(_picture)]
    codes += [f"\x1b[{prompt_line - len(messages) + i};1H{line}" for i, line in enumerate(messages)]
    print("".join(codes) + f"\x1b[{prompt_line};1H", end="", flush=True)


def _wrap(messages: list[str], width: int) -> list[str]:
    return [line for message in messages for line in textwrap.wrap(message, max(1, width - 1))]
