"""Which of a student's files is the program."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import PurePosixPath

from loopboard.classroom import contents
from loopboard.classroom.collecting import File
from loopboard.course.content import program_file
from loopboard.errors import UserError
from loopboard.marking.programs import asks, imported_by, is_a_launcher, is_a_notebook, source_of
from loopboard.storage import decode
from loopboard.wording import Message


@dataclass
class Choice:
    """What became of one student's files."""

    program: File | None = None
    source: str = ""
    modules: dict[str, str] = field(default_factory=dict)
    reasons: dict[str, Message] = field(default_factory=dict)  # for other files, by label


class Chooser:
    def __init__(self, files: Sequence[File], assignment: str, starters: Sequence[str]) -> None:
        self._files, self._assignment = files, assignment
        self._place = PurePosixPath(program_file(assignment))
        self._sources: dict[File, str] = {}
        self._refusals: dict[File, Message] = {}
        for file in files:
            try:
                self._sources[file] = _source(file, assignment)
            except UserError as error:
                self._refusals[file] = Message("files.refused", why=str(error))
        given = tuple(starters)
        self._starters = [file for file, text in self._sources.items() if contents.is_a_starter(text, given)]
        self._is_course_folder = any(map(self._is_assigned, files)) or any(
            contents.is_course_folder([f.found.parts[depth:] for f in files])
            for depth in range(max((len(f.found.parts) for f in files), default=0))
        )

    def choose(self, preferred: Sequence[str], to_the_student: bool) -> Choice:
        mains = [file for file in self._sources if file.label in preferred] or self._mains()
        mains = list({self._sources[file]: file for file in reversed(mains)}.values())[
            ::-1
        ]  # copies count once
        if not mains and (self._is_course_folder or self._starters):
            return Choice(reasons=self._why_none(to_the_student))
        choice, modules = Choice(), []
        if len(mains) == 1:
            choice.program, choice.source = mains[0], self._sources[mains[0]]
            modules = self._imported_by(mains[0])
            choice.modules = {_stem(file): self._sources[file] for file in modules}
        names = [file.own_name for file in mains[:4]]
        for file in self._files:
            if file in modules:
                choice.reasons[file.label] = Message("files.imported")
            elif file in mains and len(mains) > 1:
                facts = {"count": len(mains), "names": names, "to_the_student": to_the_student}
                choice.reasons[file.label] = Message("files.candidates", **facts)
            elif file not in mains and not self._is_course_folder:
                choice.reasons[file.label] = self._why_not(file)
        return choice

    def _mains(self) -> list[File]:
        own = [f for f in self._sources if f not in self._starters and not self._is_for_something_else(f)]
        if usual := [file for file in own if file.found.parts[-2:] == self._place.parts]:
            return usual
        if self._is_course_folder:  # where a learner keeps other programs too
            named = [file for file in own if self._is_named_for_this(file) or self._has_a_cell_for_this(file)]
            has_starter = any(file.own_name == self._place.name for file in self._files)
            own = named if named or has_starter else [file for file in own if asks(self._sources[file])]
        programs = [file for file in own if not is_a_launcher(self._sources[file])]
        imported = {module for file in programs for module in self._imported_by(file)}
        mains = [file for file in programs if file not in imported] or own
        return [file for file in mains if asks(self._sources[file])] or mains

    def _imported_by(self, main: File) -> list[File]:
        reached = [main]
        for file in reached:
            wanted = imported_by(self._sources[file])
            reached += [other for other in self._sources if _stem(other) in wanted and other not in reached]
        return reached[1:]

    def _is_assigned(self, file: File) -> bool:
        """Whether it lies where the course puts an assignment's program."""
        is_one = file.own_name == self._place.name or self._is_for_another(file)
        return is_one and file.found.parts[-2:-1] == self._place.parts[:-1]

    def _is_named_for_this(self, file: File) -> bool:
        games = contents.games_named_in(self._assignment)
        return self._place.stem in file.own_name or bool(games & contents.games_named_in(file.own_name))

    def _is_for_another(self, file: File) -> bool:
        is_named = contents.games_named_in(file.own_name) and contents.games_named_in(self._assignment)
        return bool(is_named) and not self._is_named_for_this(file) and not self._has_a_cell_for_this(file)

    def _has_a_cell_for_this(self, file: File) -> bool:
        magic = rf"(?m)^# %%(check|play) +{re.escape(self._assignment)}\b"
        return bool(re.search(magic, self._sources.get(file, "")))

    def _is_for_something_else(self, file: File) -> bool:
        """A lone file is taken for the answer, even under a name that a lesson uses."""
        in_company = self._is_course_folder or self._starters
        is_a_lessons = in_company and contents.is_from_a_lesson(file.own_name)
        return self._is_for_another(file) or bool(is_a_lessons and not self._has_a_cell_for_this(file))

    def _why_not(self, file: File) -> Message:
        if file in self._starters:
            return Message("files.starter")
        if file in self._sources and self._is_for_another(file):
            return Message("files.other-assignment")
        return self._refusals.get(file, Message("files.spare"))

    def _why_none(self, to_the_student: bool) -> dict[str, Message]:
        """One sentence, and a word on any file that might be the program after all."""
        meant = [f for f in self._files if f.own_name == self._place.name]
        if meant and meant[0] in self._refusals:
            return {meant[0].label: self._refusals[meant[0]]}
        starters = [
            f for f in [*meant, *self._starters] if f in self._starters and not self._is_for_another(f)
        ]
        if starters:
            reasons = {starters[0].label: Message("files.not-handed-in", name=starters[0].own_name)}
        else:
            name = str(self._place) if self._is_course_folder else ""
            reasons = {self._files[0].label: Message("files.not-there", name=name)}
        for file in self._files:
            if file in self._starters or self._is_for_something_else(file) or file.label in reasons:
                continue
            if asks(self._sources.get(file, "")) and file.found.parts[-2:-1] != self._place.parts[:-1]:
                reasons[file.label] = Message("files.maybe", to_the_student=to_the_student)
            elif file in self._refusals and not self._is_course_folder and contents.is_work(file.found):
                reasons[file.label] = self._refusals[file]
        return reasons


def _stem(file: File) -> str:
    return PurePosixPath(file.own_name).stem


def _source(file: File, assignment: str) -> str:
    suffix = contents.suffix_of(file.own_name)
    if file.found.problem:
        raise UserError(file.found.problem)
    if suffix in contents.LANGUAGES:
        raise UserError(f"It is a {contents.LANGUAGES[suffix]} file, and only Python is marked.")
    is_notebook = suffix == ".ipynb" or (
        suffix in (".json", ".txt") and is_a_notebook(decode(file.found.read()))
    )
    if suffix in (*contents.NOT_CODE, ".json") and not is_notebook:
        raise UserError("It isn't a Python program or a notebook.")
    source = source_of(file.own_name, file.found.read(), assignment)
    if re.search(r"(?m)^\s*public +(static|class)\b", source):
        raise UserError("It holds Java, and only Python is marked.")
    is_named_as_one = is_notebook or suffix in contents.PYTHON
    if not is_named_as_one and ("\0" in source or not (asks(source) and "while " in source)):
        raise UserError("It isn't a Python program or a notebook.")
    return source
