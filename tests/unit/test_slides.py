"""What a lesson's marks put on its slides, and what a student's deck leaves out."""

import html
import json
import re
import shutil

import pytest

from helpers import SAMPLES
from loopboard.course.adapting import cells_in
from loopboard.course.course import Course
from loopboard.course.lesson import Lesson
from loopboard.course.manuscript import new_cell
from loopboard.course.marks import without_marks
from loopboard.publishing.slides import anchor, decks_html, write_for_students
from loopboard.publishing.slides.examples import example_of
from loopboard.publishing.slides.listings import solution_pages
from loopboard.publishing.slides.outline import outline
from loopboard.publishing.slides.plan import plan_of


def slides_of(*parts, warnings=None):
    """A part that starts with >>> is a code cell. The title slide is left off."""
    cells = [
        part
        if type(part) is dict
        else new_cell("code" if part[:3] == ">>>" else "markdown", part.lstrip(">"))
        for part in ("# Title\n\n## Part", *parts)
    ]
    return outline(cells, Lesson("x", "X"), (warnings if warnings is not None else []).append)[1:]


def texts(blocks):
    return [block.text for block in blocks]


def seen_in(deck):
    """The words on its slides, without the speaker's notes."""
    slides = deck.partition('<div class="slides">')[2].partition("</main>")[0]
    return html.unescape(re.sub(r"(?s)<aside.*?</aside>|<script.*?</script>|<[^>]*>", "", slides))


@pytest.fixture
def own(tmp_path):
    return Course.load(shutil.copytree(SAMPLES / "unmarked-course", tmp_path / "course"))


def test_a_slide_takes_the_next_cell_and_leaves_the_prose_to_the_speaker():
    (slide,) = slides_of("<!-- slide: One idea -->\nA long story.", ">>>print(1)", ">>>print(2)")
    assert (slide.section, slide.headline, slide.main.text) == ("Part", "One idea", "print(1)")
    assert (slide.lead, slide.prose) == ([], ["A long story."])


def test_show_quotes_sentences_and_holds_back_those_after_the_code():
    before = "<!-- slide: Why is... -->\n<!-- show: A row is... -->\nWhy is that? A `row` is a list. No more."
    (slide,) = slides_of(before, ">>>print(1)", "<!-- show -->\nAll of this. And this.")
    assert slide.headline == "Why is that?"
    assert texts(slide.lead) == ["A `row` is a list."]
    assert texts(slide.ending) == ["All of this. And this."]


def test_a_quotation_that_fits_no_sentence_is_reported_and_left_out():
    warnings = []
    (slide,) = slides_of("<!-- slide: A -->\n<!-- show: Gone... Here... -->\nHere it is.", warnings=warnings)
    assert texts(slide.lead) == ["Here it is."]
    assert ['"Gone..."' in str(warning) for warning in warnings] == [True]


def test_skip_lasts_until_the_next_slide_and_an_exercise_needs_no_mark():
    skipped = ("<!-- skip -->\nNot this.", ">>>print(1)", ">>>%%check hidden")
    first, task = slides_of(*skipped, "<!-- slide: Back -->", ">>>print(2)", "Do it.", ">>>%%check shown")
    assert first.main.text == "print(2)"
    assert (task.id, texts(task.lead)) == ("shown", ["Do it."])


def test_with_no_marks_each_cell_gets_its_nearest_sentences_and_no_order_to_press():
    (slide,) = slides_of("Far " * 30 + "off. Watch `n`. Press Play.", ">>>n = 1", "So it goes. Run it again.")
    assert (texts(slide.lead), texts(slide.ending)) == (["Watch `n`."], ["So it goes."])


def test_a_notebooks_slide_types_serve_as_marks():
    kinds = [("slide", "First."), ("fragment", "Later."), ("notes", "Aside."), ("skip", "Never.")]
    (slide,) = slides_of(
        *(new_cell("markdown", text) | {"metadata": {"slideshow": {"slide_type": k}}} for k, text in kinds)
    )
    assert (texts(slide.lead), texts(slide.ending)) == (["First."], ["Later."])
    assert "Aside." in slide.prose and "Never." not in slide.prose


def test_learners_get_no_marks_except_in_an_example():
    example = "```text\n<!-- slide -->\n```"
    sources = ["<!-- slide: A -->\r\n<!-- treats: b -->\r\nWords.", "<!-- skip -->", example]
    cells = without_marks([new_cell("markdown", source) for source in sources])
    assert [cell["source"] for cell in cells] == ["Words.", example]


def test_built_in_lessons_have_sound_marks_and_a_slide_for_each_task():
    course, warnings = Course.load(), []
    for lesson in course.lessons:
        slides = outline(cells_in(course, lesson), lesson, warnings.append)
        assert {task.name for task in lesson.tasks} <= {slide.id for slide in slides}, lesson.name
    assert warnings == []


def test_an_anchor_names_a_slide_of_the_students_deck(own, tmp_path):
    (lesson,) = own.lessons
    slide = "<!-- slide: Mind the edge -->\n"
    more = f"<!-- if: 05-boards -->\n{slide}<!-- end -->\n{slide}<!-- treats: index-error -->\n- A list.\n"
    lesson.source.write_text(
        f"# Corners\n\n## Edges\n\n{more}\n```python\n%%check top-corners\n```\n", "utf-8"
    )
    write_for_students(tmp_path, own, [lesson])
    assert anchor(own, lesson, None, "unknown", "index-error") == "#/on-mind-the-edge"
    assert anchor(own, lesson, "top-corners") == "#/top-corners"
    assert anchor(own, lesson, "unknown") == ""
    assert 'id="top-corners"' in (tmp_path / "20-corners.html").read_text(encoding="utf-8")


def test_a_students_deck_holds_nothing_that_gives_an_answer_away(own):
    ours, theirs = (decks_html(own, own.lessons, each)["20-corners"] for each in (False, True))
    secrets = ["That is the length.", "Indexes start at 0.", "goes along the top", "on your fingers"]
    secrets += ["Only two columns", "each of them twice", "option is-right", "data-replies=", "--solution"]
    assert [secret for secret in secrets if secret not in ours or secret in theirs] == []
    assert "for corner in" in seen_in(ours) and "for corner in" not in seen_in(theirs)
    assert "what the author left" not in ours + theirs
    assert "Press Play" not in seen_in(ours) and "Click a square" not in seen_in(ours)


def test_only_the_instructor_sees_what_their_own_run_left_in_a_notebook(own):
    (lesson,) = own.lessons
    lesson.source.unlink()
    left = {"outputs": [{"output_type": "stream", "name": "stdout", "text": "the answer is 42"}]}
    cells = [new_cell("markdown", "# Corners"), new_cell("code", "print(my_answer)") | left]
    (lesson.folder / "lesson.ipynb").write_text(json.dumps({"cells": cells}), encoding="utf-8")
    ours, theirs = (decks_html(own, own.lessons, each)["20-corners"] for each in (False, True))
    assert "the answer is 42" in seen_in(ours) and "the answer is 42" not in theirs


def test_a_plans_question_may_hold_a_star(own):
    own.lessons[0].file("plan.md").write_text('## Questions\n\n1. Is `["*"] * 4` safe? *Yes.*\n', "utf-8")
    slides = outline(cells_in(own, own.lessons[0]), own.lessons[0])
    assert plan_of(own, own.lessons[0], slides, print).questions == [('Is `["*"] * 4` safe?', "Yes.")]


def test_the_example_beside_code_to_mend_shows_its_bug():
    exercise = Course.load().find("row-averages")  # it works on square tables
    table = example_of(exercise).pictures[0].rows
    assert len(table) != len(table[0])


def test_a_long_solution_is_cut_between_blocks_and_loses_no_line():
    exercise = Course.load().find("push-crate")
    pages = solution_pages(exercise)
    assert [line.text for page in pages for line in page] == exercise.model_answer().split("\n")
    assert len(pages) > 1 and not any(page[0].text.startswith((" ", "el")) for page in pages)


def test_a_cell_that_ends_python_costs_only_the_outputs(own, capsys):
    code = "".join(
        f"```python\n{cell}\n```\n\n" for cell in ["print(6 * 7)", "import os\nos._exit(1)", "1 + 1"]
    )
    own.lessons[0].source.write_text(f"# Corners\n\n{code}", encoding="utf-8")
    seen = seen_in(decks_html(own, own.lessons)["20-corners"])
    assert "42" in seen and "1 + 1" in seen
    assert "Python stopped, in the cell that starts `import os`" in capsys.readouterr().err
