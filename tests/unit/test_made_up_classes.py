"""A made-up class in each system's form comes back as the same students, each mark in its owner's row."""

import csv
import io
import random
import re
from datetime import datetime, timedelta
from typing import NamedTuple

import pytest

from classes import fill, gather, program, rows_of, write, zipped

FIRST = ["Ann", "Bo", "Zoë", "Иван", "明", "Mary-Jo", "Late", "Anon"]
LAST = ["Smith", "O'Neil", "de_la_Cruz", "Ünal", "李", "van der Berg", "Attempt"]
FILES = [
    "q.py",
    "hw_3_1_q.py",
    "my game (1).py",
    "a - b.py",
    "x_101_9001_q-1.py",
    "2026_03_01.py",
    "work.zip",
]
WHEN = "Monday, 2 March 2026, 10:15 AM"


class Person(NamedTuple):
    id: int
    first: str
    last: str
    total: float | None  # None: they handed nothing in


def work(dice, total):
    name = dice.choice(FILES)
    return name, zipped({"work/q.py": program(total)}) if name.endswith(".zip") else program(total)


def attempts(dice, person):
    """Earlier ones have a total that must reach no row."""
    when = datetime(2025, 12, 30) + timedelta(minutes=dice.randrange(5000))
    for total in [0.25] * dice.randrange(3) + [person.total]:
        when += timedelta(minutes=dice.choice([1, 200, 700, 50_000]))
        yield when, *work(dice, total)


def canvas(dice, people):
    files = {}
    for p in (p for p in people if p.total):
        name, content = work(dice, p.total)
        who = re.sub(r"\W", "", p.last + p.first).lower() + dice.choice(["", "_LATE"])
        files[f"{who}_{p.id}_{p.id + 9000}_{name}"] = content
    heads = ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Quiz (7)", "Angry Queens (8)"]
    rows = [[f"{p.last}, {p.first}", p.id, p.id + 1, f"u{p.id}", "A", "EX", ""] for p in people]
    book = [heads, [*[""] * 6, "Manual Posting"], ["    Points Possible", *[""] * 4, "10.00", "50.00"], *rows]
    return files, book, [*heads[:5], heads[6]], 1, "{}"


def moodle(dice, people):
    files, joint = {}, dice.choice(["/", "_/", "_"])
    for p in (p for p in people if p.total):
        name, content = work(dice, p.total)
        who = f"{p.first} {p.last}".replace("_", " ").replace("'", "")
        files[f"{who}_{p.id}_assignsubmission_file{joint}{name}"] = content
    heads = dice.choice(
        [
            "Identifier,Full name,Status,Grade,Maximum grade,Grade can be changed,Last modified (grade),X",
            "ID,Name,Status,Bewertung,Bestwertung,Änderbar,Zuletzt geändert (Bewertung),Feedback",
        ]
    ).split(",")
    rows = [
        [
            f"Participant {p.id}",
            f"{p.first} {p.last}",
            "ok",
            "",
            "50.00",
            "Yes",
            dice.choice(["-", WHEN]),
            "x",
        ]
        for p in people
    ]
    return files, [heads, *rows], [heads[0], heads[3], heads[6]], 0, "Participant {}"


def blackboard(dice, people):
    files, title = {}, dice.choice(["Angry Queens", "HW_3", "a_1_2_b"])
    for p in (p for p in people if p.total):
        for when, name, content in attempts(dice, p):
            stem = f"{title}_s_{p.id}_attempt_{when:%Y-%m-%d-%H-%M-%S}"
            files |= {f"{stem}_{name}": content, f"{stem}.txt": f"Name: {p.first} {p.last} (s_{p.id})\n"}
    heads = ["Last Name", "First Name", "Username", "Total [Total Pts: up to 50 Score] |1"]
    heads.append("Angry Queens [Total Pts: 50 Score] |2")
    rows = [[p.last, p.first, f"s_{p.id}", "1.00", "Needs Grading" if p.total else ""] for p in people]
    return files, [heads, *rows], [heads[2], heads[4]], 0, "s_{}"


def brightspace(dice, people):
    files, joint = {"index.html": "<html>"}, dice.choice(["/", " - "])
    for p in (p for p in people if p.total):
        for when, name, content in attempts(dice, p):
            date = f"{when:%b} {when.day}, {when.year} {when.hour % 12 or 12}{when:%M %p}"
            files[f"{p.id}-777 - {p.first} {p.last} - {date}{joint}{name}"] = content
    heads = ["OrgDefinedId", "Last Name", "First Name", "Angry Queens Points Grade <Numeric MaxPoints:50>"]
    heads.append("End-of-Line Indicator")
    rows = [[f"#B{p.id}", p.last, p.first, "", "#"] for p in people]
    return files, [heads, *rows], [heads[0], *heads[3:]], 0, "#B{}"


@pytest.mark.parametrize("system", [canvas, moodle, blackboard, brightspace])
def test_each_mark_reaches_its_owners_row(system, tmp_path, monkeypatch):
    for seed in range(25):
        dice = random.Random(seed)
        (tmp_path / str(seed)).mkdir()
        monkeypatch.chdir(tmp_path / str(seed))
        ids, totals = dice.sample(range(1, 150), dice.randint(1, 9)), dice.sample(range(1, 101), 9)
        people = [
            Person(id, dice.choice(FIRST), dice.choice(LAST), totals[i] / 2 if i % 4 < 3 else None)
            for i, id in enumerate(ids)
        ]
        dice.shuffle(people)
        files, book, heads, id_column, id_form = system(dice, people)
        wrapper = dice.choice(["", "submissions/"])
        files = {wrapper + name: content for name, content in files.items()} | {"README.txt": "Hello"}
        path = dice.choice(["class.zip", "class"])
        write({path: zipped(files)} if "zip" in path else {f"class/{n}": c for n, c in files.items()})
        csv.writer(text := io.StringIO(), delimiter=dice.choice(",;\t")).writerows(book)
        write({"book.csv": text.getvalue().encode(dice.choice(["utf-8", "utf-8-sig", "utf-16"]))})

        handed_in = [p for p in people if p.total]
        keys = {f"{system.__name__}:{'s_' if system is blackboard else ''}{p.id}" for p in handed_in}
        assert gather(path)[1].keys() == keys, seed
        match = tuple(f"{p.id}=B{p.id}" for p in handed_in) if system is brightspace else ()
        top, *rows = rows_of(fill(path, match=match).upload)
        assert top == heads, seed
        at = 5 if system is canvas else 1
        grades = [(row[id_column], float(row[at].replace(",", "."))) for row in rows]
        assert sorted(grades) == sorted((id_form.format(p.id), p.total) for p in handed_in), seed
