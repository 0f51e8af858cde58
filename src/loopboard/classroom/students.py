"""From the paths that were given to the students, each with the files that count."""

import contextlib
import dataclasses
import os
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from loopboard.classroom import contents, downloads, layouts
from loopboard.classroom.choosing import Choice, Chooser
from loopboard.classroom.collecting import File, collect
from loopboard.classroom.downloads import Claim
from loopboard.classroom.layouts import Thing
from loopboard.classroom.lms.system import FILE, RECEIPT
from loopboard.classroom.options import NO_SYSTEM, Options
from loopboard.errors import UserError
from loopboard.marking.programs import imported_by
from loopboard.wording import Message

__all__ = ["Choice", "File", "Roster", "Student", "choose", "gather"]


@dataclass
class Student:
    """Or a group that handed in together."""

    name: str  # for people; it decides nothing
    lms_id: str = ""
    late: bool = False
    files: list[File] = field(default_factory=list)
    key: str = ""  # SYSTEM:ID, or name:NAME. It outlasts a resubmission, so decisions are kept under it
    members: list[str] = field(default_factory=list)  # a group's, once a gradebook has been matched
    place: str = ""  # where their work was found, if no system named it
    attempt: list[int] = field(default_factory=list)  # greater is later; empty if the system doesn't say

    @property
    def own_name(self) -> str:
        """Without the id that tells namesakes apart."""
        return self.name.removesuffix(f" ({self.lms_id})")


@dataclass
class Roster:
    students: list[Student]
    notes: list[str]


def gather(paths: Sequence[Path], out: Path, open_files: contextlib.ExitStack, options: Options) -> Roster:
    given = _given(paths, out, open_files)
    lms = options.lms or (NO_SYSTEM if options.students else "")
    claims = downloads.claims(given, lms)
    by_key = defaultdict(list)
    for claim in claims:
        by_key[f"{claim.system.name}:{claim.stamped.stamp.id}"].append(claim)
    named = [_named_by_a_system(key, theirs) for key, theirs in by_key.items()]
    rest = downloads.without(given, {claim.file.label for claim in claims})
    things = layouts.students_in(rest, options.students)
    if claims:  # a system names all that a student hands in
        things = [thing for thing in things if thing.has_work]
    others = _named_by_place(things)
    everyone = [*named, *others]
    uses = Counter(student.name for student in everyone)
    for student in named:
        if uses[student.name] > 1:
            student.name = f"{student.name} ({student.lms_id})"
    position = {file.label: i for i, file in enumerate(file for thing in given for file in thing.files)}
    everyone.sort(key=lambda student: min(position[file.label] for file in student.files))

    notes = []
    if claims:
        titles = sorted({claim.system.title for claim in claims})
        notes.append(Message("who.recognised", systems=titles, others=[student.name for student in others]))
    if not lms and downloads.may_be_a_class(claims):
        notes.append(Message("who.one-id", id=claims[0].stamped.stamp.id))
    if not options.students and (crowded := [t.name for t in things if layouts.holds_a_class(t)]):
        notes.append(Message("who.crowded", names=crowded))
    if again := [s.name for s in named if _attempts_left_out(s, by_key[s.key])]:
        notes.append(Message("who.earlier-attempts", names=again))
    owned = {file.label for student in others for file in student.files}
    if nobodys := [file.label for thing in rest for file in thing.files if file.label not in owned]:
        notes.append(Message("who.nobodys", names=nobodys))
    return Roster(everyone, list(map(str, notes)))


def choose(
    student: Student,
    assignment: str,
    preferred: Sequence[str] = (),
    to_the_student: bool = False,
    starters: Sequence[str] = (),
) -> Choice:
    """`preferred` are labels that the instructor has picked. `starters` are a course's own."""
    return Chooser(student.files, assignment, starters).choose(preferred, to_the_student)


def _given(paths: Sequence[Path], out: Path, open_files: contextlib.ExitStack) -> list[Thing]:
    """Each path with its files. One that is given twice, or lies in a folder that is given, counts once."""
    by_place = {Path(os.path.abspath(path)): path for path in paths}
    given, labels = [], set()
    for place, path in by_place.items():
        if path.exists() and any(parent in by_place for parent in place.parents):
            continue
        is_folder = path.is_dir() or path.suffix.lower() == ".zip"
        files = []
        for found in collect(path, out, open_files):
            outside = (path.name,) if is_folder and len(paths) > 1 else ()
            label = str(PurePosixPath(*outside, *found.parts))
            if label in labels:
                label = str(PurePosixPath(path.as_posix(), *found.parts[not is_folder :]))
            while label in labels:  # a zip may hold two members of one name
                label += "'"
            labels.add(label)
            files.append(File(label, found.parts[-1], found))
        if files:
            given.append(Thing(place.parts, files, 0 if is_folder else 1))
    return given


def _named_by_a_system(key: str, claims: list[Claim]) -> Student:
    stamps = [claim.stamped.stamp for claim in claims]
    if len(assignments := sorted({stamp.assignment for stamp in stamps})) > 1:
        raise UserError(str(Message("who.two-assignments", id=stamps[0].id, said=assignments)))
    names = defaultdict(set)  # a name may change between attempts
    for stamp in stamps:
        names[stamp.attempt].add(unicodedata.normalize("NFC", stamp.name))
    if len(said := max(names.values(), key=len)) > 1:
        raise UserError(str(Message("who.two-names", id=stamps[0].id, said=sorted(said))))
    attempts = _latest_first(claims)
    files = _files_that_count(attempts)
    latest = attempts[0][0].stamped.stamp
    late = any(claim.stamped.stamp.late for claim in attempts[0])
    order = list(max(stamp.order for stamp in stamps))
    return Student(latest.name, "" if latest.is_anonymous else latest.id, late, files, key, attempt=order)


def _latest_first(claims: list[Claim]) -> list[list[Claim]]:
    """If their order can't be told they count as one attempt, and the instructor chooses among the files."""
    attempts = defaultdict(list)
    for claim in claims:
        attempts[claim.stamped.stamp.attempt].append(claim)
    by_order = {max(claim.stamped.stamp.order for claim in each): each for each in attempts.values()}
    if () in by_order or len(by_order) < len(attempts):
        return [claims]
    return [by_order[order] for order in sorted(by_order, reverse=True)]


def _files_that_count(attempts: list[list[Claim]]) -> list[File]:
    """The latest attempt's. A report or a module that came by itself doesn't put the program aside."""
    kept: list[File] = []
    for attempt in attempts:
        names = {file.own_name for file in kept}
        earlier = [_as_handed_in(claim) for claim in attempt if claim.stamped.stamp.kind != RECEIPT]
        earlier = [file for file in earlier if file.own_name not in names]
        if any(contents.is_work(file.found) for file in kept):
            earlier = [file for file in earlier if any(_go_together(file, other) for other in kept)]
        kept += earlier
    return kept or [_as_handed_in(attempts[0][0])]


def _go_together(first: File, second: File) -> bool:
    def imports(one: File, other: File) -> bool:
        stem, suffix = os.path.splitext(other.own_name)
        return suffix == ".py" and stem in imported_by(contents.text_of(one.found))

    return imports(first, second) or imports(second, first)


def _as_handed_in(claim: Claim) -> File:
    file, (stamp, place, found) = claim.file, claim.stamped
    if found.parts[-1] == place[-1]:
        file = dataclasses.replace(file, own_name=stamp.own_name)
    if stamp.kind != FILE:
        problem = str(Message(f"who.{stamp.kind}", system=claim.system.title))
        file = dataclasses.replace(file, found=found._replace(problem=problem))
    return file


def _attempts_left_out(student: Student, claims: list[Claim]) -> bool:
    return len(student.files) < sum(claim.stamped.stamp.kind != RECEIPT for claim in claims)


def _named_by_place(things: Sequence[Thing]) -> list[Student]:
    """Each has the name of its file or folder, and of as many round it as it takes to tell them apart."""
    paths = [(*thing.path[:-1], thing.name) for thing in things]
    lengths = [1] * len(paths)
    while True:
        ends = [unicodedata.normalize("NFC", "/".join(p[-n:])) for p, n in zip(paths, lengths, strict=True)]
        uses = Counter(ends)
        alike = [i for i, end in enumerate(ends) if uses[end] > 1 and lengths[i] < len(paths[i])]
        if not alike:
            break
        for i in alike:
            lengths[i] += 1
    students, taken = [], set()
    for thing, path, end in zip(things, paths, ends, strict=True):
        folder, _, last = end.rpartition("/")
        name = folder if folder and last in layouts.NAMES_OF_OURS else end
        while name in taken:
            name += "'"
        taken.add(name)
        students.append(Student(name, files=thing.files, key=f"name:{name}", place="/".join(path)))
    return students
