import os
import random
import re
import select
import signal
import sys

import pyte
import pytest

from helpers import QUEENS_WIN, ROOT, loopboard, python
from loopboard import solvers
from loopboard.games.typed_lines import read_numbers, read_yes_or_no
from loopboard.rules import queens, stratagem

ASSIGNMENTS = ROOT / "lessons" / "assignments"
QUEENS_PROGRAMS = [["-m", "loopboard", "play", "queens"], [ASSIGNMENTS / "angry-queens" / "solution.py"]]


def lines(*entries):
    return "".join(f"{e[0]} {e[1]}\n" if isinstance(e, tuple) else f"{e}\n" for e in entries)


def boards_in(output):
    rows = [[cell == "**" for cell in row.split()] for row in re.findall(r"\d((?: (?:\*\*|--)){4})", output)]
    return [rows[i : i + 4] for i in range(0, len(rows), 4)]


def seeded(program, seed):
    return "-c", f"import random, runpy; random.seed({seed}); runpy.run_path({str(program)!r})"


@pytest.mark.parametrize("program", QUEENS_PROGRAMS)
def test_the_sample_run_is_printed_exactly(program):
    transcript = (ROOT / "tests/samples/queens-run.txt").read_text(encoding="utf-8")  # «typed» lines
    result = python(*program, typed=lines(*re.findall("«(.*)»", transcript)))
    assert (result.stdout, result.stderr, result.returncode) == (re.sub("«.*»\n", "", transcript), "", 0)


@pytest.mark.parametrize("program", QUEENS_PROGRAMS)
@pytest.mark.parametrize("seed", range(3))
def test_random_queens_games_agree_with_the_rules(program, seed):
    dice, typed, expected = random.Random(seed), [], []
    for n, again in [(4, "Y"), (5, "yes"), (7, "n")]:
        board = queens.new_board(n)
        typed += [3, n]
        moves = [(dice.randint(-1, n), dice.randint(-1, n)) for _ in range(80)]
        solution = set(queens.find_queens(solvers.queens.complete(board)))
        while not queens.is_won(board):
            standing = set(queens.find_queens(board))
            move = moves.pop() if moves else min(standing - solution or solution - standing)
            typed.append(move)
            if queens.is_on_board(board, *move):
                expected += ["not safe"] * (queens.take_turn(board, *move) is queens.Outcome.UNSAFE)
                expected += [" ".join(row) for row in board]
        typed.append(again)
        expected.append("You won")
    result = python(*program, typed=lines(*typed))
    assert re.findall(r"(?m)^[*Q ]+$|not safe|You won", result.stdout) == expected
    assert result.returncode == 0


@pytest.mark.parametrize("seed", range(4))
def test_random_stratagem_games_agree_with_the_rules(seed):
    program = seeded(ASSIGNMENTS / "stratagem" / "solution.py", seed)
    board = boards_in(python(*program).stdout)[0]
    assert stratagem.count_pieces(board) == 15
    dice, typed, expected, faults = random.Random(seed), [], [str(board)], []
    while legal := stratagem.legal_moves(board):
        start = (dice.randint(-1, 4), dice.randint(-1, 4))
        move = (start, (start[0] + dice.choice([0, 0, 1, -1, 2]), start[1] + dice.choice([0, 0, 1, -1])))
        move = dice.choice(legal) if dice.random() < 0.02 else move
        typed += move
        if fault := stratagem.find_fault(board, *move):
            faults.append(fault)
        else:
            stratagem.jump(board, *move)
        expected.append(str(board))
    output = python(*program, typed=lines(*typed)).stdout
    assert [str(shown) for shown in boards_in(output)] == expected
    pairs = set(zip(faults, re.findall("Invalid move.*", output), strict=True))
    assert len(pairs) == len({message for _, message in pairs}) == 7


def test_the_stratagem_starter_makes_one_move_without_testing_it():
    result = python(*seeded(ASSIGNMENTS / "stratagem" / "starter.py", 1), typed=lines((0, 0), (1, 1)))
    _, after = boards_in(result.stdout)
    assert (after[0][0], after[1][1], after[2][2], result.returncode) == (False, False, True, 0)


def test_the_queens_solution_obeys_the_handout():
    source = (ASSIGNMENTS / "angry-queens" / "solution.py").read_text(encoding="utf-8")
    assert source.startswith('"""') and not re.search(r"\b(def|lambda|class|import)\b", source)


@pytest.mark.parametrize(
    "line", ["0 2", "0,2", "(0, 2)", " [0;2]\r", "０ ２", "\ufeff0\t+2", "0" * 30 + " 02"]
)
def test_plain_meanings_are_understood(line):
    assert read_numbers(line) == [0, 2]


@pytest.mark.parametrize("line", ["", "abc", "0 two", "1.5 2", "1-2", "1_0", "--1"])
def test_anything_else_is_not_guessed(line):
    assert read_numbers(line) == []
    assert read_yes_or_no(line) is None


def test_queens_asks_again_until_it_understands():
    sizes = ["", "four", "4 4", 101, "9" * 5000, 4]
    typed = lines(*sizes, "a b", "1", "1 2 3", (-1, 0), *QUEENS_WIN, "maybe", "", "No")
    result = loopboard("play", "queens", typed=typed)
    assert result.stdout.count("Specify the number") == 6
    assert result.stdout.count("100 queens: a larger board would not fit") == 2
    assert result.stdout.count("Enter a row") == 8
    assert result.stdout.count("play again") == 3
    assert result.stderr == ""


@pytest.mark.parametrize("game", ["queens", "stratagem"])
def test_end_of_input_leaves_quietly(game):
    result = loopboard("play", game, typed="4\n")
    assert (result.stderr, result.returncode) == ("", 0)
    assert "\x1b" not in result.stdout


def test_stratagem_refuses_each_fault_in_its_own_words_and_plays_to_the_end():
    seed = next(s for s in range(200) if not stratagem.new_board(seed=s)[2][2])
    typed = ["4 0 3 0", "1 0 0 0", "0 0 1 1", "0 0 0 2", "2 2 2 1", "2 1 2 2", "((0,0),(0,1))", "x", ""]
    board = stratagem.new_board((2, 2))
    while move := solvers.stratagem.best_move(board):
        stratagem.jump(board, *move)
        typed += move
    output = loopboard("play", "stratagem", "--seed", seed, typed=lines(*typed, "")).stdout
    assert len({re.sub(r"\(.*?\)", "", m) for m in re.findall("Invalid move.*", output)}) == 7
    assert "No move is left. You won! 2 pieces" in output
    assert boards_in(output)[-2] == board
    assert stratagem.count_pieces(boards_in(output)[-1]) == 15


@pytest.mark.skipif(os.name == "nt", reason="needs a POSIX pseudo-terminal")
@pytest.mark.filterwarnings("ignore:This process.*multi-threaded")
def test_in_a_terminal_the_board_is_centred_and_ctrl_c_leaves():
    import pty

    pid, terminal = pty.fork()
    if pid == 0:
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # a background job inherits it ignored
        environment = os.environ | {"TERM": "xterm", "COLUMNS": "80", "LINES": "24"}
        os.execve(sys.executable, [sys.executable, "-m", "loopboard", "play", "stratagem"], environment)
    display = pyte.Screen(80, 24)
    stream = pyte.ByteStream(display)

    def wait_for(line, text):
        while text not in display.display[line]:
            assert select.select([terminal], [], [], 30)[0], "\n".join(display.display)
            stream.feed(os.read(terminal, 4096))

    wait_for(22, "From position")
    os.write(terminal, b"9 9 0 0\n")
    wait_for(20, "off the board")
    wait_for(22, "From position")
    rows = {i: line for i, line in enumerate(display.display) if "**" in line}
    assert list(rows) == [10, 11, 12, 13]
    assert all(len(line.rstrip()) == 47 and len(line.strip()) == 13 for line in rows.values())
    os.write(terminal, b"\x03")
    wait_for(22, "Goodbye")
    assert os.waitpid(pid, 0)[1] == 0
    os.close(terminal)
