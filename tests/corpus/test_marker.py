"""Labelled programs come out as labelled, and so do variations on a right program."""

import json
import re
from functools import cache
from html import unescape

import pytest

from helpers import ROOT, html_in, loopboard, press, python, sample
from loopboard.course.catalog import assignments
from loopboard.games.registry import mark
from loopboard.marking import feedback
from loopboard.marking.assessment import Assessment
from loopboard.marking.checklist import checklist, next_step
from loopboard.marking.faults import faults

PROGRAMS = [
    pytest.param(labels.parent / name, label, id=f"{labels.parent.parent.name}/{labels.parent.name}/{name}")
    for labels in sorted((ROOT / "tests/samples").glob("*programs/*/expected.json"))
    for name, label in json.loads(labels.read_text(encoding="utf-8")).items()
]
POINTS = json.loads(sample("points.json"))
QUEENS, STRATAGEM = (assignments()[name] for name in ("angry-queens", "stratagem"))


@cache
def marked(assignment, source):
    assessment = mark(assignment.rubric, source)
    remembered = Assessment.from_json(assessment.to_json())
    assert feedback.details_text(assignment.rubric, remembered) == feedback.details_text(
        assignment.rubric, assessment
    )
    return assessment, {
        item.id for item in assignment.rubric.award(assessment) if item.points < item.max_points
    }


def edited(assignment, *edits):
    source = sample(f"bases/{assignment.rubric.game}.py")
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        assert old in source
        source = source.replace(old, new)
    return source


@pytest.mark.parametrize(("path", "label"), PROGRAMS)
def test_a_labelled_program_loses_what_it_should(path, label):
    assessment, lost = marked(assignments()[path.parent.name], path.read_text(encoding="utf-8"))
    if "Review is fair too" in label["note"] and assessment.status == "review":
        return
    assert assessment.status == label.get("status", "graded"), assessment.reason
    earned = {item.id for item in assignments()[path.parent.name].rubric.award(assessment) if item.points}
    assert not earned & set(label.get("earns_nothing", []))
    assert set(label["must_lose"]) <= lost <= {*label["must_lose"], *label["may_lose"]}
    assert {flag.rule for flag in assessment.flags} == set(label["flags"])


@pytest.mark.parametrize(("name", "pinned"), POINTS.items(), ids=POINTS)
def test_a_labelled_program_keeps_its_points(name, pinned):
    assignment = assignments()[name.split("/")[1]]
    assessment, lost = marked(assignment, sample(name))
    rubric = assignment.rubric
    docked = {item.id: item.points for item in rubric.award(assessment) if item.id in lost}
    assert {
        "score": rubric.score(assessment),
        "style": rubric.suggested_style(assessment),
        "docked": docked,
    } == pinned


def test_every_labelled_program_is_pinned():
    assert {case.id for case in PROGRAMS} == POINTS.keys()


SHOW = 'print(" ".join(board[r]))'
LUCK = "random.randint(0, 3)"
VARIATIONS = [
    (QUEENS, "", "", ""),
    (QUEENS, "", SHOW, 'print(*[cell == "Q" for cell in board[r]])'),
    (QUEENS, "", SHOW, 'print(r, "  ".join(board[r]).replace("*", " "))'),
    (QUEENS, "", SHOW, 'print(*[f"\\033[{41 if c == chr(81) else 42}m#\\033[0m" for c in board[r]])'),
    (QUEENS, "", SHOW, 'print("\\033[2J" * (r == 0) + f"\\033[{r + 5};30H" + " ".join(board[r]))'),
    (QUEENS, "", SHOW, 'print("".join(board[r]).replace("Q", "👑").replace("*", "⬜️"))'),
    (QUEENS, "", "# Step 6", 'input("Press Enter")\n        # Step 6'),
    (QUEENS, "", "# Step 6", 'if placed < n and input("Go on? ") != "y":\n            exit()\n        #'),
    (QUEENS, "", "# Step 5", 'if input("Sure? y/n") != "y":\n            continue\n        #'),
    (QUEENS, "", "# Step 6", "for wait in range(20000): pass\n        #"),
    (QUEENS, "", "# Step 1", 'import sys, io\nsys.stdout = io.TextIOWrapper(sys.stdout.buffer, "utf-8")\n#'),
    (
        QUEENS,
        "",
        "Do you want to play again?",
        "Quit?",
        'answer = "y"',
        'answer = "n"',
        '== "y" or answer == "yes"',
        'in ("n", "no")',
    ),
    (QUEENS, "size", "n <= 3", "n <= 4"),
    (QUEENS, "position", "0 <= row < n", "0 < row < n", "win replay"),
    (QUEENS, "position", "int(row_text)", "int(row_text) - 1", "int(col_text)", "int(col_text) - 1"),
    (QUEENS, "diagonal", "0 <= r < n and 0 <= c < n", "0 <= r < n and 0 <= c", "win replay"),
    (QUEENS, "column", "board[i][col]", "board[col][i]", "win replay"),
    (QUEENS, "only-safe", "            safe = True\n", "", "    placed = 0", "    placed = 0; safe = True"),
    (QUEENS, "display", SHOW, "print(*[line[r] for line in board])"),
    (QUEENS, "display", SHOW, 'print(" ".join(board[r][:-1]))'),
    (QUEENS, "display", SHOW, 'print(" ".join(board[r]), end=" ")'),
    (QUEENS, "display", SHOW, 'print("\\n".join(board[r]))'),
    (QUEENS, "win", "placed < n", "placed < n - 1"),
    (QUEENS, "win replay", "placed < n", "placed <= n"),
    (QUEENS, "replay", "    placed = 0\n", "", "# Step 1", "placed = 0\n#"),
    (QUEENS, "replay", 'answer == "y" or answer == "yes"', 'answer != "y"', 'answer = "y"', 'answer = ""'),
    (STRATAGEM, "", "", ""),
    (STRATAGEM, "", LUCK, "random.SystemRandom().randint(0, 3)"),
    (STRATAGEM, "", LUCK, "random.Random().randint(0, 3)"),
    (STRATAGEM, "", "# Fill", "import datetime\nrandom.seed(datetime.datetime.now().timestamp())\n#"),
    (STRATAGEM, "", "# Fill", "import time\nrandom.seed(int(time.time()))\n#"),
    (STRATAGEM, "", "# Fill", 'import subprocess\nsubprocess.run(["clear"])\n#'),
    (STRATAGEM, "setup", LUCK, "random.randint(0, 4)"),
    (STRATAGEM, "setup", LUCK, "random.randrange(3)"),
    (STRATAGEM, "off-board", "int(row_text)", "int(row_text) - 1", "int(col_text)", "int(col_text) - 1"),
    (QUEENS, "", "# Step 1", "import platform; platform.processor(); platform.win32_ver()\n#"),
    (QUEENS, "", "# Step 1", "import threading; threading.Timer(60, print, ['Hurry']).start()\n#"),
    (QUEENS, "", "input().split()", 'input().split("x")'),
    (QUEENS, "size", "# Step 3", "n = 8\n    #", "position"),
    (
        STRATAGEM,
        "landing-taken",
        "elif board[to_row][to_col]",
        "elif board[to_row][to_col] and to_col <= over_col",
    ),
]


@pytest.mark.parametrize("variation", VARIATIONS, ids=lambda v: f"{v[1] or 'right'}: {v[3][:40]!a}")
def test_a_variation_on_a_right_program(variation):
    assignment, must, *edits = variation
    may = edits.pop() if len(edits) % 2 else ""
    assessment, lost = marked(assignment, edited(assignment, *edits))
    assert assessment.status == "graded", assessment.reason
    assert set(must.split()) <= lost <= set(f"{must} {may}".split()) and not assessment.flags


def test_one_diagonal_of_two_earns_half_with_its_evidence():
    source = sample("programs/angry-queens/05_one_diagonal.py")
    assessment, _ = marked(QUEENS, source)
    assert ("diagonal", 3.5, 7) in QUEENS.rubric.award(assessment)
    (loss,) = assessment.losses
    assert loss.evidence.typed == ["4", "0 1", "1 0"] and (
        loss.evidence.expected[1][0],
        loss.evidence.actual[1][0],
    ) == ("", "♛")
    assert 'board[r][c] == "Q"' in source.splitlines()[loss.mistake.line - 1]
    replayed = python(
        ROOT / "tests/samples/programs/angry-queens/05_one_diagonal.py", typed="\n".join(loss.evidence.typed)
    )
    assert "* Q * *\nQ * * *" in replayed.stdout


def test_a_mark_is_repeatable():
    source = sample("programs/stratagem/06_landing_wraps.py")
    assert mark(STRATAGEM.rubric, source) == mark(STRATAGEM.rubric, source)


LETTERS = "col = int(col_text)", 'col = "abcdefgh".index(col_text)'
COMMANDS = "row_text, col_text = input().split()", "verb, row_text, col_text = input().split()"
BACKWARDS = 'answer == "y" or answer == "yes"', 'answer != "y"', 'answer = "y"', 'answer = ""'
SWAPPED = "row_text, col_text = input", "col_text, row_text = input"
OWN_PROMPT = "Enter a row and column position for the next Angry Queen."


@pytest.mark.parametrize(
    ("assignment", "source", "reason"),
    [
        (QUEENS, "import no_such_module", "package"),
        (
            QUEENS,
            edited(QUEENS, SHOW, 'print("".join(board[r]).replace("Q", "/queen/"))'),
            "couldn't be read",
        ),
        (QUEENS, edited(QUEENS, *LETTERS), "want letters"),
        (QUEENS, edited(QUEENS, *COMMANDS), "as it treats nonsense"),
        (QUEENS, edited(QUEENS, *BACKWARDS, "Do you want to play again?", "Uudestaan?"), "can't tell which"),
        (
            QUEENS,
            edited(QUEENS, *SWAPPED, OWN_PROMPT, "Sarake ja rivi?", "its row and column", "it"),
            "first number",
        ),
        (QUEENS, sample("classes/menu.py"), "under another choice"),
        (QUEENS, STRATAGEM.text_of("solution.py"), "another game"),
        (STRATAGEM, QUEENS.text_of("solution.py"), "couldn't read"),
        (STRATAGEM, edited(STRATAGEM, LUCK, "__import__('datetime').datetime.now().microsecond % 4"), "luck"),
        (
            STRATAGEM,
            edited(
                STRATAGEM,
                "over_row = int(row_text)",
                "over_row = (from_row + int(row_text)) // 2 if (from_row + int(row_text)) % 2 == 0 else 9",
                "over_col = int(col_text)",
                "over_col = (from_col + int(col_text)) // 2 if (from_col + int(col_text)) % 2 == 0 else 9",
            ),
            "other numbers",
        ),
    ],
    ids=range(11),
)
def test_a_reading_in_doubt_is_for_review_with_its_true_reason(assignment, source, reason):
    assessment, _ = marked(assignment, source)
    assert assessment.status == "review" and reason in str(assessment.reason)
    assert assignment.rubric.score(assessment) is None and assessment.screen.count("⟦") <= 20


@pytest.mark.parametrize(
    ("source", "score", "next_item"),
    [
        ("print('Welcome to Angry Queens')", 3, "size"),
        ("while True: input('? ')", 0, "intro"),
        ("prnt('Welcome')", 0, "intro"),
        (sample("weak-programs/angry-queens/p01.py"), 7, "position"),
        (sample("weak-programs/angry-queens/one_move.py"), 13, "position"),
    ],
    ids=range(5),
)
def test_an_unfinished_program_is_graded_and_has_a_next_step(source, score, next_item):
    assessment, _ = marked(QUEENS, source)
    assert QUEENS.rubric.score(assessment) == score
    assert next_step(checklist(QUEENS.rubric, assessment)).item == next_item


def test_a_crash_before_the_board_is_drawn_is_no_fault_of_the_drawing():
    assessment, _ = marked(QUEENS, edited(QUEENS, "placed += 1", "plaecd += 1"))
    (fault,) = faults(QUEENS.rubric, assessment)
    assert "plaecd" in str(fault.why) and [loss.item for loss in fault.losses] == ["only-safe"]


def test_a_crash_that_follows_a_bad_size_is_not_given_as_its_cause():
    source = edited(
        QUEENS, "while n <= 3:", "while n == 0 or n == 3:", "# Step 3", "half = 1 / (n - 2)\n    #"
    )
    (loss,) = marked(QUEENS, source)[0].losses
    assert (loss.item, loss.mistake.why) == ("size", None) and "ZeroDivisionError" in loss.evidence.screen


def test_a_crash_is_shown_in_the_programs_own_way_of_typing():
    assessment, _ = marked(QUEENS, sample("weak-programs/angry-queens/two_lines_then_crash.py"))
    (fault,) = faults(QUEENS.rubric, assessment)
    assert (fault.line, fault.losses[0].evidence.typed) == (26, ["4", "1", "2"]) and "saef" in str(fault.why)
    assert "diagonal" in fault.items and "position" not in fault.items


@pytest.mark.parametrize(
    ("edits", "words"),
    [
        (BACKWARDS, ["Do you want to play again?", "¿Otra vez?", "Noch einmal?"]),
        (SWAPPED, [OWN_PROMPT, "Zeile und Spalte?"]),
        ((*SWAPPED, OWN_PROMPT, "Column and row?"), ["Column and row?", "Spalte und Zeile?"]),
    ],
    ids=range(3),
)
def test_a_mark_is_the_same_in_another_language(edits, words):
    sources = [edited(QUEENS, *edits, words[0], other) for other in words]
    scores = {QUEENS.rubric.score(marked(QUEENS, source)[0]) for source in sources}
    assert len(scores) == 1 and None not in scores


def test_evidence_with_a_random_start_can_be_typed_again(tmp_path):
    source = sample("programs/stratagem/10_upward_jump_keeps_piece.py")
    evidence = marked(STRATAGEM, source)[0].losses[0].evidence
    line = f"import random; random.seed({evidence.seed})"
    assert line in feedback.details_text(STRATAGEM.rubric, marked(STRATAGEM, source)[0])
    (tmp_path / "mine.py").write_text(f"{line}\n{source}", encoding="utf-8")
    shown = python(tmp_path / "mine.py", typed="\n".join(evidence.typed)).stdout
    assert "".join(re.sub("⟦.*⟧", "", evidence.screen).split()) in "".join(shown.split())


def test_no_seed_is_offered_that_would_not_give_the_start():
    source = edited(
        STRATAGEM, LUCK, "random.SystemRandom().randint(0, 3)", "elif board[to_row][to_col]", "elif 0"
    )
    assessment, _ = marked(STRATAGEM, source)
    assert assessment.losses and "seed" not in feedback.details_text(STRATAGEM.rubric, assessment)


def test_a_crash_on_letters_is_only_remarked_on():
    assessment, lost = marked(QUEENS, sample("programs/angry-queens/10_crash_abc.py"))
    assert not lost and "letters" in str(assessment.remarks[0])


@pytest.mark.parametrize(
    ("edits", "rules"),
    [
        (["# Step 1", "show = lambda: 0\n#"], ["functions"]),
        (
            ["    placed = 0", '    placed = 0; log = ""', "placed += 1", "placed += 1; log += str(col)"],
            ["extra-state"],
        ),
        (["# Step 6", "seen = [line.count('Q') for line in board]; won = sum(seen) == n\n        #"], []),
        (["    placed = 0", "    placed = 0; turns = 0", "# Step 6", "turns += 1\n        #"], []),
    ],
)
def test_only_a_lasting_record_of_the_queens_is_state(edits, rules):
    assert [flag.rule for flag in marked(QUEENS, edited(QUEENS, *edits))[0].flags] == rules


def test_style_is_suggested_from_the_description_and_comments():
    source = edited(QUEENS)
    bare = "\n".join(line for line in source.split('"""')[2].splitlines() if "# " not in line)
    assert [QUEENS.rubric.suggested_style(marked(QUEENS, text)[0]) for text in (source, bare)] == [4, 0]
    unchanged = QUEENS.text_of("starter.py").partition("\n\n#")[0] + source.split('"""')[2]
    assert QUEENS.rubric.suggested_style(marked(QUEENS, unchanged)[0]) == 2


@pytest.mark.parametrize(
    ("name", "status", "mistake"),
    [
        ("01_correct", "passed", None),
        ("12_uses_def", "failed", "functions"),
        ("06_negative_wrap", "failed", "negative-index"),
    ],
)
def test_the_command_checks_a_whole_program(name, status, mistake):
    done = loopboard(
        "check", "angry-queens", ROOT / f"tests/samples/programs/angry-queens/{name}.py", "--json"
    )
    verdict = json.loads(done.stdout)
    assert (verdict["status"], verdict["mistake"], done.returncode) == (status, mistake, status != "passed")


def test_the_model_program_is_offered_only_after_full_marks(shell):
    def check(source):
        shell.run_cell(f"%%check angry-queens\n{source}").raise_error()
        return shell.shown[-1]

    assert check(QUEENS.text_of("starter.py")).verdict.status == "not-attempted"
    failed = check(sample("programs/angry-queens/05_one_diagonal.py"))
    assert failed.message.startswith("42.5 of 46") and "up-right diagonal" in html_in(failed)
    failed._help.button.click()
    assert "A model answer" not in html_in(failed)
    passed = check(sample("programs/angry-queens/19_boxed_commas.py"))
    press(passed, "Compare with the model answer")
    assert QUEENS.model_answer() in unescape(html_in(passed))
