"""Every function, class, argument and magic that the manual of commit a9204fc names. Run it in IPython."""

from loopboard import plots, screen, solvers
from loopboard.rules import queens, stratagem
from loopboard.running import record
from loopboard.widgets import QueensGame, QueensSearch, StratagemGame, progress

# docs/rules.md
board = queens.new_board(n=4)
assert queens.take_turn(board=board, row=0, col=1) is queens.Outcome.PLACED
assert queens.take_turn(board, 1, 0) is queens.Outcome.UNSAFE
assert queens.attackers(board=board, row=1, col=0) == [(0, 1)]
assert not queens.is_safe(board=board, row=1, col=0)
assert queens.is_won(board=solvers.queens.complete(board=board))
assert queens.take_turn(board, 0, 1) is queens.Outcome.REMOVED
assert solvers.queens.count_solutions(n=6) == 4

pegs = stratagem.new_board(empty=(0, 1), seed=None)
assert stratagem.find_fault(board=pegs, start=(0, 1), over=(1, 1)) is stratagem.Fault("start-empty")
assert [fault.value for fault in stratagem.Fault] == [
    "off-board", "lands-off-board", "not-straight", "not-adjacent", "start-empty", "over-empty", "landing-taken",
]
assert solvers.stratagem.best_move(board=pegs) in stratagem.legal_moves(board=pegs)
assert solvers.stratagem.fewest_pieces(board=pegs) == 1
stratagem.jump(board=pegs, start=(2, 1), over=(1, 1))
assert pegs[0][1] and not pegs[1][1]

# docs/games.md
game = QueensGame(n=4, position=[(0, 1)], piece="queen", shade=True, show_calls=True, show_code=True, large=True)
game.buttons[1][0].click()
assert game.board[0][1] == "Q" and "not safe" in game.message
game.close()
for position in ["empty", "half done", "dead end", ["*Q**", "****", "****", "****"], queens.new_board(4)]:
    QueensGame(4, position=position).close()
for piece in ["rook", "bishop"]:
    QueensGame(piece=piece).close()
game = QueensGame(4, is_safe=lambda board, row, col: True, new_board=queens.new_board, count=lambda board: 0)
game.buttons[0][0].click()
game.buttons[0][1].click()
assert game.board[0][:2] == ["Q", "Q"]
QueensGame(4, using=["queen-safe", "make-board"]).close()

game = StratagemGame(empty=(0, 1), show_code=True, large=True, using="jump-valid")
game.buttons[2][1].click()
game.buttons[1][1].click()
assert game.board == pegs
for position in ["random", "edge", "corner", "centre", "endgame", pegs]:
    StratagemGame(position=position, seed=1).close()
StratagemGame(is_valid=lambda board, start, over: True, new_board=stratagem.new_board, count=len).close()
QueensSearch(6, large=True).close()

screen.show(["** --", "** **"])
screen.say("Move number", 1)
assert record("from loopboard import screen\nx = screen.ask('From > ')", typed=["2 0"]).variables["x"] == "2 0"

# docs/teaching.md
assert "1 2" in repr(plots.board(numbers=[[1, 2]], title="t"))
assert "(0, 1)" in repr(plots.route(squares=[[0, 0], [0, 1]], title="t"))
assert "a: 1" in repr(plots.bars(labels=["a"], heights=[1], across="x", up="y"))

# docs/tracing.md
trace = record("board[-1][0] = input()\nprint(board[0][0])", given={"board": [["*"], ["*"]]}, typed=["Q"])
first, second = trace.steps
(access,) = first.writes
assert (first.line, access.grid, access.row, access.col, access.index) == (1, "board", 1, 0, (-1, 0))
assert len(second.reads) == 1 and trace.error is None
assert trace.output == "*\n" and trace.variables["board"] == [["*"], ["Q"]]
error = record("input()\nwhile True: pass", answer=lambda output: "4", budget=100, max_steps=10).error
assert (error.kind, error.line) == ("endless", 2) and isinstance(error.message, str)
assert [record(code).error.kind for code in ["if", "1 / 0", "input()"]] == ["syntax", "crash", "out-of-input"]

# docs/exercises.md
shell = get_ipython()
for cell in [
    "%load_ext loopboard.widgets",
    '%%trace --table --predict --large --budget 20000000 --type "4" "0 2"\nsize = input()\nwhere = input()',
    "%%check count-squares\nsquares = n * n",
    "%%writefile answer.py\nlast = n - 1",
    "%check last-row answer.py",
    "%question first-guess",
    "progress()",
]:
    shell.run_cell(cell).raise_error()
assert shell.user_ns["where"] == "0 2"
