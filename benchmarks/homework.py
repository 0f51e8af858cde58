"""`loopboard homework` on a made-up class, as a Canvas download of their zips; and then `--watch` on it.

python benchmarks/homework.py [--learners 300] [--lessons 05 06] [--keep DIR]

The wrong answers are the lessons' own, the samples', and solutions with up to four random slips. Most get
other names, comments or spacing, so they differ as a class's do. Some learners pass, then spoil their cell.
"""

import argparse
import ast
import io
import json
import os
import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
import uuid
import zipfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1] / "tests" / "support"))
from lab import open_browser
from loopboard.checking import Choose, ClickCells, Exercise
from loopboard.checking.judge import Judgement
from loopboard.classroom.homework.homework import Homework
from loopboard.course import folder
from loopboard.course.course import Course
from loopboard.course.progress import FILE_NAME, Progress
from loopboard.tutor.edits import edits_of
from loopboard.tutor.outline import Code
from loopboard.tutor.source import syntax_error_line

SAMPLES = Path(__file__).parents[1] / "tests/samples"
FIRST = "Ada Bo Chidi Dagný Eun-ji Farid Gita Hugo Ines José Kofi Lena Mei Noor Omar Priya Quinn Rosa".split()
LAST = "Abara Berg Chen Díaz Eze Fox Gill Ho Ito Jain Kim Lund Moss Ng Oh Pak Featherstonehaugh-Leigh".split()
NAMES = "i j k x y a b idx num item each this current temp thing spot place step".split()
COMMENTS = ["# Write your code here.", "# my answer", "# go through them all", "# not sure about this"]


def spoilt(code, slips, dice):
    for _ in range(slips):
        edits = [edit for edit in edits_of(Code(f"{code}\n", [])) if edit.cost <= 2]
        changed = dice.choice(edits).applied_to(f"{code}\n").rstrip() if edits else code
        code = code if syntax_error_line(changed) else changed
    return code


def pools(exercise):
    """Its right answers, and its wrong ones."""
    found = [path.read_text(encoding="utf-8") for path in sorted(SAMPLES.glob(f"*/{exercise.name}/*.py"))]
    found += [exercise.solution, *(wrong.source(exercise.solution) for wrong in exercise.wrong)]
    dice = random.Random(exercise.name)
    found += [spoilt(exercise.solution, slips, dice) for slips in (1, 1, 1, 1, 2, 2, 4, 4)]
    statuses = {code: Judgement(exercise, code).verdict.status for code in found}
    return [[code for code in found if statuses[code] == wanted] for wanted in ("passed", "failed")]


def in_their_own_way(code, exercise, dice):
    try:
        nodes = ast.walk(ast.parse(code))
    except SyntaxError:
        nodes = []
    own = {node.id for node in nodes if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store)}
    for name in sorted(own - {*exercise.given_names, *exercise.result_names}):
        if dice.random() < 0.5 and not re.search(rf"\b{(other := dice.choice(NAMES))}\b", code):
            code = re.sub(rf"(?<![\w\"']){name}(?![\w\"'])", other, code)
    if dice.random() < 0.3:
        code = code.replace(" = ", "=").replace(", ", ",")
    return f"{dice.choice(COMMENTS)}\n{code}" if dice.random() < 0.4 else code


def code_record(exercise, right, wrong, passes, dice):
    passing = in_their_own_way(dice.choice(right), exercise, dice) if passes or not wrong else ""
    latest = passing
    if wrong and (not passes or dice.random() < 0.08):
        latest = in_their_own_way(dice.choice(wrong), exercise, dice)
    return {"code": latest, "passing_code": passing}, bool(passing)


def question_record(question, passes, dice):
    right = question.right_answer()
    if isinstance(question, Choose):
        wrong = dice.choice(list(question.wrong))
    elif isinstance(question, ClickCells):
        wrong = dice.choice([right[:-1], right[::-1], right[1:], dice.sample(right, len(right))[:-1]])
    else:
        wrong = [list(row) for row in right]
        dice.choice(wrong)[-1] = dice.choice(["0", "7", "no idea"])
    first, last = right if passes and dice.random() < 0.6 else wrong, right if passes else wrong
    answers = {"first_answer": first, "answer": last} | ({"passing_answer": right} if passes else {})
    return {name: json.dumps(answer) for name, answer in answers.items()}, passes


def progress_of(homework, answers, dice):
    skill, records = dice.betavariate(6, 1.5), {}
    reached = len(homework.tasks) if dice.random() < 0.75 else dice.randrange(1, len(homework.tasks))
    for task in homework.tasks[:reached]:
        passes = dice.random() < skill + random.Random(task.name).uniform(-0.1, 0.3)
        if isinstance(task, Exercise):
            record, passes = code_record(task, *answers[task.name], passes, dice)
        elif task.kind != "program":
            record, passes = question_record(task, passes, dice)
        else:
            continue
        at = f"2026-03-02T10:{dice.randrange(60):02}:{dice.randrange(60):02}+00:00"
        tries = dice.choices([1, 2, 3, 5, 8], [20, 12, 2, 1, 1])[0]
        records[task.name] = record | {"attempts": tries, "passed_at": at if passes else ""}
    place = {"exercise": list(records)[-1], "at": at}
    return {"format": 2, "exercises": records, "carried_over": [], "place": place}


def files_of(progress, course_files, lessons):
    files = course_files | {FILE_NAME: json.dumps(progress, indent=1)}
    for name in (f"{lesson.name}.ipynb" for lesson in lessons):
        notebook = json.loads(files[name])
        for cell in notebook["cells"]:
            exercise = "".join(cell["source"]).partition("\n")[0].removeprefix("%%check ")
            if code := progress["exercises"].get(exercise, {}).get("code"):
                cell["source"] = f"%%check {exercise}\n{code}"
        files[name] = json.dumps(notebook, indent=1)
    return files


def make_class(home, homework, size):
    """Writes home/submissions.zip, and the same progress in home/room."""
    dice, fresh = random.Random(0), home / "fresh"
    folder.init(fresh)
    course_files = {
        path.relative_to(fresh).as_posix(): path.read_text(encoding="utf-8")
        for pattern in ("*.ipynb", "assignments/*.py")
        for path in fresh.glob(pattern)
    }
    answers = {task.name: pools(task) for task in homework.tasks if isinstance(task, Exercise)}
    with zipfile.ZipFile(home / "submissions.zip", "w", zipfile.ZIP_DEFLATED) as download:
        for number in range(size):
            first, last = FIRST[number % len(FIRST)], LAST[number // len(FIRST) % len(LAST)]
            files = files_of(progress_of(homework, answers, dice), course_files, homework.lessons)
            with zipfile.ZipFile(packed := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as work:
                for name, text in files.items():
                    work.writestr(name, text)
            name = f"{last}{first}_{1000 + number}_{5000 + number}_loopboard-work.zip".lower()
            download.writestr(name, packed.getvalue())
            (seat := home / "room" / f"{first} {last}" / "loopboard-course").mkdir(
                parents=True, exist_ok=True
            )
            (seat / FILE_NAME).write_text(files[FILE_NAME], encoding="utf-8")


def delays_on_the_page(home, homework):
    """Every other answer is a newcomer's, whose folder has to be found."""
    exercise = next(task for task in homework.tasks if isinstance(task, Exercise))
    with open_browser() as browser:
        page = browser.new_page()
        page.goto((home / "live/homework.html").resolve().as_uri())
        for turn in range(10):
            seat = home / "room" / f"newcomer {turn // 2}" / "loopboard-course"
            seat.mkdir(parents=True, exist_ok=True)
            began, mark = time.perf_counter(), uuid.uuid4().hex
            for tries in range(3):
                Progress(seat).note_attempt(exercise.name, False, f"# {mark} {tries}")
            page.wait_for_function(
                "mark => document.getElementById('stuck').textContent.includes(mark)", arg=mark, polling=50
            )
            yield time.perf_counter() - began


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--learners", type=int, default=300)
    parser.add_argument("--lessons", nargs="+", default=["05", "06"])
    parser.add_argument("--keep", type=Path, help="a folder in which to leave the class and its pages")
    arguments = parser.parse_args()
    homework = Homework(Course.load(), arguments.lessons)
    with tempfile.TemporaryDirectory() as scratch:
        home = arguments.keep or Path(scratch)
        make_class(home, homework, arguments.learners)
        command = [sys.executable, "-m", "loopboard", "homework", "--lessons", *arguments.lessons, "--jobs=2"]
        began, before = time.perf_counter(), os.times()
        subprocess.run([*command, home / "submissions.zip", "--out", home / "marks"], check=True)
        seconds, used = time.perf_counter() - began, sum(os.times()[2:4]) - sum(before[2:4])
        print(f"{arguments.learners} learners, two at once: {seconds:.1f} s ({used:.1f} s of processor time)")

        watch = [*command, home / "room", "--out", home / "live", "--watch"]
        with subprocess.Popen(watch, stdout=subprocess.PIPE) as watching:
            try:
                watching.stdout.readline()
                delays = list(delays_on_the_page(home, homework))
            finally:
                watching.terminate()
        print(
            f"From an answer to the page: median {statistics.median(delays):.1f} s, most {max(delays):.1f} s"
        )


if __name__ == "__main__":
    main()
