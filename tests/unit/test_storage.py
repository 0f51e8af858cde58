import pytest

from helpers import SAMPLES
from loopboard.course import content
from loopboard.storage import decode, read_text

TEXTS = [
    "año = 1\n",
    "x = '€ “a” –'\n",
    "n = 4",
    'TITLE = "01 · Decisions"\n' + "count = 0  # none so far\n" * 40,
    '\n\nopen("é", encoding="cp1252")\n',
    "# coding: utf-8\nx = 'é'\n",
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("text", TEXTS)
def test_text_reads_the_same_however_it_was_saved(text, encoding):
    assert decode(text.replace("\n", "\r\n").encode(encoding)) == text


@pytest.mark.parametrize(("name", "encoding"), [("cp1251", "cp1251"), ("gbk", "gbk"), ("sjis", "shift_jis")])
def test_a_coding_line_is_obeyed(name, encoding):
    path = SAMPLES / f"classes/coding-line/{name}_cookie.py"
    assert read_text(path) == path.read_text(encoding=encoding)


def test_an_undeclared_code_page_spoils_only_its_own_letters():
    assert decode("x = 1  # こんにちは、世界\ny = 2".encode("shift_jis")).endswith("\ny = 2")


def test_long_utf_8_with_only_a_few_signs_in_it_is_not_taken_for_windows_text():
    for path in content.lessons_folder().glob("*/*.md"):
        assert read_text(path) == path.read_text(encoding="utf-8"), path
