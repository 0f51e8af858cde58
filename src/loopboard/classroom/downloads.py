"""Which files a learning system has named. That is told from a download as a whole, never from one name."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from loopboard.classroom import contents, layouts
from loopboard.classroom.collecting import File
from loopboard.classroom.layouts import Thing
from loopboard.classroom.lms import SYSTEMS
from loopboard.classroom.lms.system import Stamped, System
from loopboard.errors import UserError
from loopboard.wording import Message

_EASILY_MIMICKED = SYSTEMS["canvas"]


class Claim(NamedTuple):
    system: System
    file: File
    stamped: Stamped


def claims(given: Sequence[Thing], lms: str) -> list[Claim]:
    """`lms` is the system that the instructor has named, if any."""
    systems = [system for system in SYSTEMS.values() if lms in ("", system.name)]
    outermost: dict[str, tuple[System, Thing]] = {}  # what is inside that, the student named
    for system in systems:
        for thing in _stamped_among(system, given, is_named=bool(lms)):
            for file in thing.files:
                if file.label not in outermost or len(thing.path) < len(outermost[file.label][1].path):
                    outermost[file.label] = system, thing
    found: list[Claim] = []
    for system in systems:
        things = {thing.path: thing for owner, thing in outermost.values() if owner is system}
        found += _claims_of(system, list(things.values()), is_named=bool(lms)) if things else []
    for system in systems:
        vouched = system.vouched_for([claim.stamped for claim in found if claim.system is system])
        rest = without(given, {claim.file.label for claim in found}) if vouched else []
        found += [
            Claim(system, file, Stamped(vouched[thing.path], thing.path, file.found))
            for top in rest
            for thing in top.with_all_below()
            if thing.path in vouched
            for file in thing.files
        ]
    if lms in SYSTEMS and not found:
        raise UserError(str(Message("who.not-that-system", system=SYSTEMS[lms].title)))
    if lms:
        return found
    by_label = {claim.file.label: claim for claim in found}
    # A folder or a zip is a download. Files that are given one by one are a download together.
    downloads: dict[object, list[Thing]] = defaultdict(list)
    for thing in given:
        is_stamped = any(system.stamp(thing.path[-1]) for system in SYSTEMS.values())
        downloads[thing.path if thing.is_folder and not is_stamped else None].append(thing)
    return [claim for things in downloads.values() for claim in _borne_out(things, by_label)]


def _claims_of(system: System, things: Sequence[Thing], is_named: bool) -> list[Claim]:
    pairs = [
        (file, Stamped(stamp, thing.path, file.found))
        for thing in things
        if (stamp := system.stamp(thing.path[-1]))
        for file in thing.files
    ]
    whole = system.as_a_whole([stamped for _, stamped in pairs])
    if not whole or (not is_named and system.is_by_chance(whole)):
        return []
    if not is_named:
        is_lone_folder = system is _EASILY_MIMICKED and len(things) == 1 and things[0].is_folder
        if system.is_in_doubt(whole) or (is_lone_folder and layouts.holds_a_class(things[0])):
            raise _unclear(system, whole[0])
    return [Claim(system, file, stamped) for (file, _), stamped in zip(pairs, whole, strict=True)]


def _stamped_among(system: System, things: Sequence[Thing], is_named: bool) -> list[Thing]:
    stamped = [thing for thing in things if system.stamp(thing.path[-1])]
    if system is _EASILY_MIMICKED:
        # It makes no folders, though an instructor may unpack a student's zip beside the others' files.
        has_files = is_named or any(not t.is_folder or t.path[-1].lower().endswith(".zip") for t in stamped)
        stamped = [thing for thing in stamped if has_files and not _holds_a_download(thing)]
    paths = {thing.path for thing in stamped}
    for thing in things:
        if thing.is_folder and thing.path not in paths:
            stamped += _stamped_among(system, thing.inside(), is_named)
    return stamped


def _holds_a_download(thing: Thing) -> bool:
    """As cs_101_2026_submissions.zip may."""
    parts = {part for file in thing.files for part in file.found.parts[thing.depth :]}
    stamps = [stamp for part in parts for system in SYSTEMS.values() if (stamp := system.stamp(part))]
    return len({stamp.id for stamp in stamps}) > 1 and len({stamp.name or stamp.id for stamp in stamps}) > 1


def _borne_out(things: Sequence[Thing], by_label: dict[str, Claim]) -> list[Claim]:
    """Its claims, if most of those who handed in have a system's names."""
    found = [by_label[file.label] for thing in things for file in thing.files if file.label in by_label]
    if not found:
        return []
    rest = without(things, {claim.file.label for claim in found})
    others = [thing for thing in layouts.students_in(rest, "top") if thing.has_work]
    owners = {(claim.system.name, claim.stamped.stamp.id) for claim in found}
    if len(owners) > len(others):
        return found
    # Reading the layout instead is safe if it neither joins two of these owners nor parts one.
    tops = layouts.students_in(things, "top")
    pairs = {
        (thing.path, by_label[file.label].stamped.stamp.id)
        for thing in tops
        for file in thing.files
        if file.label in by_label and contents.is_work(file.found)
    }
    agrees = len(pairs) == len({path for path, _ in pairs}) == len({id for _, id in pairs})
    may_be_chance = found[0].system is _EASILY_MIMICKED and len({c.stamped.stamp.name for c in found}) == 1
    if agrees or may_be_chance:
        # The other systems' names are nobody's own choice, so at the top their ids hold.
        places = {thing.path for thing in tops}
        is_plain = all(c.system is not _EASILY_MIMICKED and c.stamped.place in places for c in found)
        return found if is_plain else []
    raise _unclear(found[0].system, found[0].stamped)


def may_be_a_class(found: Sequence[Claim]) -> bool:
    """As cs_101_20231_ann.py and cs_101_20232_bob.py are, though Canvas could have named them."""
    owners = {(claim.system, claim.stamped.stamp.id) for claim in found}
    if len(owners) != 1 or found[0].system is not _EASILY_MIMICKED:
        return False
    return len({claim.stamped.place for claim in found if contents.is_work(claim.file.found)}) > 1


def without(things: Sequence[Thing], labels: set[str]) -> list[Thing]:
    rest = [thing._replace(files=[f for f in thing.files if f.label not in labels]) for thing in things]
    return [thing for thing in rest if thing.files]


def _unclear(system: System, example: Stamped) -> UserError:
    return UserError(str(Message("who.system-unclear", system=system, example=example.place[-1])))
