"""Which topics the word after %practice stands for."""

import difflib
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from loopboard.course.catalog import Lesson
from loopboard.course.standing import standings
from loopboard.course.workspace import Workspace
from loopboard.errors import UserError
from loopboard.phrases import shortened
from loopboard.practice import Topic
from loopboard.wording import Message


class Choice(NamedTuple):
    key: str  # the same however it was spelt; empty for the mix
    topics: list[Topic]
    remark: Message | None = None


def topics_of(lessons: Sequence[Lesson], troubles: list[str] | None = None) -> Iterator[tuple[Lesson, Topic]]:
    """One whose file doesn't load is left out."""
    for lesson in lessons:
        try:
            if topic := lesson.topic:
                yield lesson, topic
        except UserError as error:
            if troubles is not None:
                troubles.append(str(error))


def choose(asked: str, workspace: Workspace) -> Choice:
    lessons, troubles = workspace.catalog.lessons, list[str]()
    topics = {lesson.name: topic for lesson, topic in topics_of(lessons, troubles)}
    word = "-".join(re.findall(r"[^\W_]+", asked.lower().replace(".ipynb", ""))).removeprefix("lesson-")
    if not topics:
        raise UserError(" ".join(["No lesson of this course has practice problems.", *troubles]))
    if not word:
        return _covered(workspace, topics)
    if topic := next((topic for topic in reversed(topics.values()) if topic.name == word), None):
        return Choice(topic.name, [topic])
    lesson = next((lesson for lesson in lessons if word.lstrip("0") in _spellings(lesson)), None)
    if lesson and (topic := lesson.topic):
        return Choice(topic.name, [topic])
    if lesson and (before := [topics[o.name] for o in lessons[: lessons.index(lesson)] if o.name in topics]):
        return Choice(lesson.name, before, Message("practice-news.no-topic", lesson=lesson.name))
    near = difflib.get_close_matches(word[:60], [topic.name for topic in topics.values()], 1)
    rows = [(topics[each.name].name, each.title) for each in lessons if each.name in topics]
    facts = {"asked": shortened(asked, 40), "lesson": lesson and lesson.name, "near": "".join(near)}
    raise UserError(str(Message("practice-topic.unknown", **facts, topics=rows, troubles=troubles)))


def _spellings(lesson: Lesson) -> set[str]:
    """Its folder's name and its title: whole, the number alone, and the words alone."""
    names = ["-".join(re.findall(r"[^\W_]+", name.lower())) for name in (lesson.name, lesson.title)]
    return {part.lstrip("0") for name in names for part in (name, *name.split("-", 1))}


def _covered(workspace: Workspace, topics: dict[str, Topic]) -> Choice:
    """The lessons that are at least half done, and any topic that has been practised."""
    practised = workspace.practice.read().topics
    course = standings(workspace.catalog.lessons, workspace.progress.read())
    half_done = {standing.lesson.name for standing in course if standing.is_half_done}
    if covered := [topic for name, topic in topics.items() if name in half_done or topic.name in practised]:
        return Choice("", covered, Message("practice-news.mixing", topics=[topic.name for topic in covered]))
    return Choice("", list(topics.values())[:1], Message("practice-news.nothing-covered"))
