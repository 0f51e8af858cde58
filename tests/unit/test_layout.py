"""The shape of the source: which part may know which, and that it stays plain."""

import ast
import graphlib
import re
import tomllib

import pytest
import yaml

from helpers import ROOT
from loopboard import wording
from loopboard.course.catalog import assignments
from loopboard.games import registry

CORE, WIDGETS = ROOT / "src/loopboard", ROOT / "widgets"
LAYERS = [
    "rules errors phrases slow_imports",
    "wording templating storage",
    "drawing settings_file",
    "plots screen solvers",
    "running",
    "tutor",
    "checking",
    "marking gridgame",
    "games practice",
    "course",
    "playing",
    "frontend",
    "publishing",
    "classroom",
    "cli widgets",
    "__main__",
]
# All that may import a particular game or name it, besides the game's own files.
MAY_KNOW_THE_GAMES = {"rules/__init__.py", "solvers/__init__.py", "widgets/__init__.py"}
ALSO_ITS_OWN = {"queens": ["solvers/backtracking.py"]}


def files(*suffixes):
    for home, prefix in ((CORE, ""), (WIDGETS, "widgets/")):
        for path in sorted(home.rglob("*")):
            if path.suffix in suffixes and "vendor" not in path.relative_to(home).parts:
                yield prefix + path.relative_to(home).as_posix(), path.read_text(encoding="utf-8")


TREES = {name: ast.parse(text) for name, text in files(".py")}
MODULES = {name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): name for name in TREES}


def imports_of(name):
    """Dotted names below `loopboard`, or other packages' with a `+` in front."""
    for node in ast.walk(TREES[name]):
        if isinstance(node, ast.Import):
            yield from (f"+{alias.name}" for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            parts = (node.module or "").split(".")
            if node.level:
                parts = ["loopboard", *name.split("/")[: -node.level], *filter(None, parts)]
            for alias in node.names:
                whole = ".".join([*parts[1:], alias.name])
                if parts[0] != "loopboard":
                    yield f"+{parts[0]}"
                else:
                    yield whole if whole in MODULES else ".".join(parts[1:])


def test_imports_run_down_and_only_widgets_know_the_notebook():
    level = {name: i for i, names in enumerate(LAYERS) for name in names.split()}
    for name in TREES:
        owner = name.partition("/")[0].removesuffix(".py")
        for imported in imports_of(name):
            part = imported.partition(".")[0]
            assert owner == "widgets" or part not in ("+ipywidgets", "+anywidget", "+IPython"), name
            if not part.startswith("+") and part != owner:
                assert level[part] < level[owner], f"{name} imports {imported}"


def test_there_is_no_import_circle_hidden_or_plain():
    graph = {module: set(imports_of(name)) & MODULES.keys() for module, name in MODULES.items()}
    assert len(list(graphlib.TopologicalSorter(graph).static_order())) == len(MODULES)


@pytest.mark.parametrize("game", registry.names())
def test_a_game_keeps_to_its_own_files(game):
    own = (f"games/{game}/", f"widgets/games/{game}/", f"rules/{game}.py", f"solvers/{game}.py")
    mention = re.compile(game.removesuffix("s"), re.IGNORECASE)
    knowing = set()
    for name, text in files(".py", ".toml", ".html", ".css", ".js"):
        if name in TREES:  # a comment or a docstring may give an example
            nodes = [n for n in ast.walk(TREES[name]) if not isinstance(n, ast.Expr | ast.Module)]
            docstrings = {n.value for n in ast.walk(TREES[name]) if isinstance(n, ast.Expr)}
            words = [value for n in nodes if n not in docstrings for _, value in ast.iter_fields(n)]
            text = " ".join(word for word in words if isinstance(word, str))
        if mention.search(text) and not name.startswith((*own, *ALSO_ITS_OWN.get(game, ()))):
            knowing.add(name)
    assert knowing == MAY_KNOW_THE_GAMES


def test_add_ons_use_no_private_member_of_their_game():
    for name in (name for name in TREES if "addon" in name):
        for node in ast.walk(TREES[name]):
            if isinstance(node, ast.Attribute) and re.match("_[a-z]", node.attr):
                assert ast.unparse(node.value) == "self", f"{name}, line {node.lineno}"


def test_a_decision_is_written_as_an_if():
    def is_a_test(node):
        is_bool = isinstance(node, ast.Call) and ast.unparse(node.func) == "bool"
        is_not = isinstance(node, ast.UnaryOp) and isinstance(node.op, ast.Not)
        return is_bool or is_not or isinstance(node, ast.Compare | ast.BoolOp)

    for name, tree in TREES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.BinOp) and isinstance(node.op, ast.Mult):
                assert not is_a_test(node.left) and not is_a_test(node.right), f"{name}, line {node.lineno}"
            if isinstance(node, ast.IfExp):
                assert ast.IfExp not in (type(node.body), type(node.orelse)), f"{name}, line {node.lineno}"


def test_html_is_kept_in_templates():
    for name, tree in TREES.items():
        for node in ast.walk(tree):
            if isinstance(node, ast.JoinedStr):
                assert not re.search(r"</\w+>|<(div|span|style|script|p)\b", ast.unparse(node)), name


def test_every_message_that_the_code_names_has_its_sentence():
    named = set()
    for name, tree in TREES.items():
        game = name.split("/")[1] if name.startswith("games/") else ""
        for node in ast.walk(tree):
            match node:
                case ast.Call(ast.Name("Message"), [ast.Constant(key), *_]):
                    named.add(key)
                case ast.Call(ast.Name("symptom"), [ast.Constant(key), *_]):
                    named.add(f"{game}-symptom.{key}")
                case ast.Call(ast.Name("obstacle"), [_, ast.Constant(key), *_]):
                    named.add(f"{game}-obstacle.{key}")
    assert len(named) > 100 and named <= wording.sentences().keys()


@pytest.mark.parametrize("name", assignments())
def test_every_cost_is_for_a_symptom(name):
    rubric = assignments()[name].rubric
    topic = f"{rubric.game}-symptom."
    symptoms = {key.removeprefix(topic) for key in wording.sentences() if key.startswith(topic)}
    assert rubric.weights.keys() == rubric.items.keys()
    assert {
        symptom for weights in rubric.weights.values() for symptom in weights.get("costs", ())
    } <= symptoms


def test_conda_and_pip_ask_for_the_same():
    conda = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))["dependencies"]
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert conda == [
        f"python{project['requires-python']}",
        *project["dependencies"],
        "pip",
        {"pip": ["--editable ."]},
    ]
