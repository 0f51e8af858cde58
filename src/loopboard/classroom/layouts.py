"""Who is who where no learning system has named the files: it is read from how they are laid out."""

import sys
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from loopboard.classroom import contents
from loopboard.classroom.collecting import File
from loopboard.errors import UserError
from loopboard.marking.programs import asks, imported_by
from loopboard.wording import Message

NAMES_OF_OURS = ("loopboard-work", "loopboard-course", "loopboard-progress")  # which name nobody


class Thing(NamedTuple):
    """A file, a folder or a zip, with every file in it."""

    path: tuple[str, ...]  # from the top of the disk
    files: list[File]
    depth: int  # how many of each file's parts lead to it

    @property
    def name(self) -> str:
        last = self.path[-1]
        return last if self.is_folder and not last.lower().endswith(".zip") else PurePosixPath(last).stem

    @property
    def is_folder(self) -> bool:
        return any(file.found.parts[self.depth :] for file in self.files)

    @property
    def has_work(self) -> bool:
        return any(contents.is_work(file.found) for file in self.files)

    @property
    def is_course_folder(self) -> bool:
        return contents.is_course_folder([file.found.parts[self.depth :] for file in self.files])

    def inside(self) -> list["Thing"]:
        files = defaultdict(list)
        for file in self.files:
            if below := file.found.parts[self.depth :]:
                files[below[0]].append(file)
        return [Thing((*self.path, name), each, self.depth + 1) for name, each in files.items()]

    def with_all_below(self) -> list["Thing"]:
        return [self, *(below for thing in self.inside() for below in thing.with_all_below())]


def students_in(given: Sequence[Thing], how: str) -> list[Thing]:
    """One Thing for each student. A file that is in none of them is nobody's."""
    if how == "paths":
        return list(given)
    folders = [thing for thing in given if thing.is_folder]
    found = [_class_in(folder, how) for folder in folders]
    if not how and len(folders) > 1 and all(map(_is_one_students, folders, found)):
        found = [[folder] for folder in folders]  # as in ann.zip bob.zip
    loose = [thing for thing in given if not thing.is_folder]
    if len(given) > 1:
        loose = [thing for thing in loose if not contents.is_paperwork(thing.files[0].found)]
    return [*(thing for things in found for thing in things), *_joined(loose)]


def _is_one_students(folder: Thing, things: Sequence[Thing]) -> bool:
    working = [thing for thing in things if thing.has_work]
    if len(working) == 1:
        return not working[0].is_folder or working[0].is_course_folder
    return _is_one_for_each_assignment(working)


def _class_in(folder: Thing, how: str) -> list[Thing]:
    if not how and folder.is_course_folder:
        if sum(thing.is_course_folder for thing in folder.with_all_below()[1:]) > 1:
            raise UserError(str(Message("who.course-or-class", name=folder.path[-1])))
        return [folder]
    things = _top_of(folder)
    working = [thing for thing in things if thing.has_work]
    if len(working) == 1 and working[0].is_folder and _only_wraps(working[0], len(things) == 1):
        return _class_in(working[0], how)
    if how == "sections":
        return [
            each for thing in things for each in (_class_in(thing, "top") if thing.is_folder else [thing])
        ]
    if not how:
        _refuse_sections(working)
    return things


def _top_of(folder: Thing) -> list[Thing]:
    things = [t for t in folder.inside() if t.is_folder or not contents.is_paperwork(t.files[0].found)]
    return _joined(things)


def _only_wraps(folder: Thing, is_alone: bool) -> bool:
    """Whether it is the class's folder, as when one is zipped, and not a lone student's."""
    if folder.is_course_folder:
        return False
    working = [thing for thing in _top_of(folder) if thing.has_work]
    if len(working) > 1:
        return not _is_one_for_each_assignment(working)
    if not working or not working[0].is_folder or working[0].name.startswith(NAMES_OF_OURS):
        return False
    return is_alone or _only_wraps(working[0], is_alone)


def _is_one_for_each_assignment(things: Sequence[Thing]) -> bool:
    games = [contents.games_named_in(thing.name) for thing in things]
    return all(games) and len(set().union(*games)) == len(things)


def _joined(things: Sequence[Thing]) -> list[Thing]:
    """ann.py, ann.pdf and ann/ are one student's. So is a module that just one program beside it imports."""
    loose = [t for t in things if not t.is_folder and contents.suffix_of(t.path[-1]) in contents.PYTHON]
    modules = {(t.path[:-1], t.name) for t in loose if t.name not in sys.stdlib_module_names}
    importers = defaultdict(list)
    for thing in loose if len(loose) > 1 else ():
        for name in imported_by(contents.text_of(thing.files[0].found)) - {thing.name}:
            importers[thing.path[:-1], name].append((thing.path[:-1], thing.name))
    owners = {module: importers[module][0] for module in modules if len(importers[module]) == 1}
    joined: dict[object, list[Thing]] = defaultdict(list)
    for thing in things:
        chain = [(thing.path[:-1], thing.path[-1] if thing.name.startswith(NAMES_OF_OURS) else thing.name)]
        while chain[-1] in owners and owners[chain[-1]] not in chain:
            chain.append(owners[chain[-1]])
        joined[chain[-1]].insert(len(things) if chain[1:] else 0, thing)
    return [
        same[0]._replace(files=sorted((f for thing in same for f in thing.files), key=lambda f: f.label))
        for same in joined.values()
    ]


def _refuse_sections(things: Sequence[Thing]) -> None:
    """Folders that each hold several programs may be students with drafts, or sections with students."""
    held = [(thing, _programs_in(thing)) for thing in things if thing.is_folder]
    uses = Counter(program.name for _, programs in held for program in programs)
    crowded = [
        (thing, programs)
        for thing, programs in held
        if len(programs) > 1 and any(uses[program.name] == 1 for program in programs)
    ]
    weight = sum(2 if program.is_folder else 1 for _, programs in crowded for program in programs)
    if weight > max(3, 2 * (len(things) - len(crowded))):
        thing, programs = crowded[0]
        names = [program.path[-1] for program in programs[:3]]
        raise UserError(str(Message("who.sections", name=thing.path[-1], names=names)))


def _programs_in(folder: Thing) -> list[Thing]:
    """Those things at its top that hold a program, leaving out what is one for each assignment."""
    if folder.is_course_folder or len(folder.files) == 1:
        return []
    programs = [t for t in _top_of(folder) if any(asks(contents.text_of(f.found)) for f in t.files)]
    if len(programs) == 1 and programs[0].is_folder:
        return _programs_in(programs[0])
    return [] if _is_one_for_each_assignment(programs) else programs


def holds_a_class(folder: Thing) -> bool:
    return folder.is_folder and len(_programs_in(folder)) > 1
