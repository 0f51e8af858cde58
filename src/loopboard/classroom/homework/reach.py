"""What an answer uses that could reach past its own variables: to files, the checker or the solution.

An answer that uses none of it can share a process with others, and its pass can be believed. So modules and
built-in functions are refused unless they are listed here.
"""

import ast
import builtins
import importlib
import string
from collections.abc import Iterator
from functools import cache
from types import ModuleType

from loopboard.tutor.source import parse

_RULES = "loopboard.rules"
_WHOLE_MODULES = ("math", "random", "copy", "itertools", "collections", "re", "statistics")
_PARTS = {
    "string": "ascii_letters ascii_lowercase ascii_uppercase digits punctuation whitespace",
    "functools": "cache lru_cache partial reduce",
    "operator": "add sub mul itemgetter",
    "time": "sleep time",
    "pprint": "pprint",
    "typing": "Any List Optional Tuple",
    "sys": "exit maxsize stdin.readline stdout.write stdout.flush",
    "numpy": "all any arange argwhere array count_nonzero diag eye flip fliplr flipud full max mean min ones "
    "rot90 sum transpose where zeros",
}
_FUNCTIONS = set(
    "abs all any ascii bin bool bytearray bytes callable chr complex dict dir divmod enumerate exit filter "
    "float format frozenset hasattr hash hex id input int isinstance issubclass iter len list map max min "
    "next object oct ord pow print quit range repr reversed round set slice sorted str sum tuple zip "
    "Ellipsis NotImplemented display".split()
)
# These lead from a value to its class, to a running frame, or to raw memory.
_INNER_PREFIXES = ("_", "gi_", "ag_", "cr_", "f_", "tb_", "co_")
_INNER_NAMES = {"mro", "format_map", "ctypes", "tofile", "dump", "dumps"}
_MOST_LOOKED_INTO = 50


def reach_of(source: str, may_use_rules: bool = False, with_idle_imports: bool = True) -> set[str]:
    """Each thing as it is written, such as `open` or `os.remove`."""
    try:
        tree = parse(source)
    except (SyntaxError, ValueError):
        return set()  # none of it will run
    except (RecursionError, MemoryError):
        return {"((((…))))"}
    parents = {child: node for node in ast.walk(tree) for child in ast.iter_child_nodes(node)}
    imported = _imported(tree, parents, may_use_rules, with_idle_imports)
    return {*imported, *_built_ins(tree, parents), *_inner_workings(tree)}


def uses_the_rules(source: str) -> bool:
    return _RULES in source


def _imported(
    tree: ast.Module, parents: dict[ast.AST, ast.AST], may_use_rules: bool, with_idle: bool
) -> Iterator[str]:
    """An import is idle if its name is never used, as when an editor has added it."""
    used = {"*", *(node.id for node in ast.walk(tree) if isinstance(node, ast.Name))}
    modules, members = _known(may_use_rules)
    stands_for: dict[str, set[str]] = {}
    for node in ast.walk(tree):
        for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            whole, local = alias.name, alias.asname or alias.name.partition(".")[0]
            if isinstance(node, ast.ImportFrom):
                whole = f"{'.' * node.level}{node.module or ''}.{alias.name}"
            if whole in modules:
                is_renamed = alias.asname or isinstance(node, ast.ImportFrom)
                stands_for.setdefault(local, set()).add(whole if is_renamed else local)
            elif whole not in members:
                # One of ours may be the function that was asked for, and Python itself uses `__names__`.
                is_idle = (
                    local not in used and not local.startswith("_") and not whole.startswith("loopboard")
                )
                if with_idle or not is_idle:
                    yield whole
    for node in ast.walk(tree):
        for whole in stands_for.get(node.id, ()) if isinstance(node, ast.Name) else ():
            parent = parents[node]
            while whole not in members and isinstance(parent, ast.Attribute):
                whole, parent = f"{whole}.{parent.attr}", parents[parent]
            if whole not in members:
                yield whole


@cache
def _known(with_rules: bool) -> tuple[set[str], set[str]]:
    """The modules that may be imported, and what may be used of them."""
    members = {f"{module}.{name}" for module, names in _PARTS.items() for name in names.split()}
    members |= {f"{module}.*" for module in _WHOLE_MODULES}
    whole = list(_WHOLE_MODULES)
    if with_rules:
        whole += [f"{_RULES}.{game}" for game in importlib.import_module(_RULES).__all__]
    for name in whole:
        members |= {f"{name}.{member}" for member in _own_members(importlib.import_module(name))}
    return {*whole, *_PARTS, *([_RULES] if with_rules else [])}, members


def _own_members(module: ModuleType) -> Iterator[str]:
    """Not what it imported, nor anything that one answer could change for the next."""
    for name, value in vars(module).items():
        is_ours = getattr(value, "__module__", None) == module.__name__
        is_fixed = isinstance(value, str | int | float | tuple)
        if not name.startswith("_") and (is_ours or is_fixed or name in getattr(module, "__all__", ())):
            yield name


def _built_ins(tree: ast.Module, parents: dict[ast.AST, ast.AST]) -> Iterator[str]:
    names = [node for node in ast.walk(tree) if isinstance(node, ast.Name) and node.id != "__name__"]
    yield from (name.id for name in names if name.id.startswith("__") and name.id.strip("_"))
    doubtful = [name for name in names if not isinstance(name.ctx, ast.Store) and _is_unlisted(name.id)]
    for name in doubtful:
        if len(doubtful) > _MOST_LOOKED_INTO or not _is_harmless(name, parents):
            yield name.id


def _is_unlisted(name: str) -> bool:
    value = getattr(builtins, name, None)
    is_an_error = isinstance(value, type) and issubclass(value, BaseException)
    return value is not None and not is_an_error and name not in _FUNCTIONS


def _is_harmless(name: ast.Name, parents: dict[ast.AST, ast.AST]) -> bool:
    """Such as `type(x) == int`, or a variable that happens to be called `open`."""
    parent = parents[name]
    if name.id == "type" and isinstance(parent, ast.Call) and parent.func is name and len(parent.args) == 1:
        user = parents[parent]
        is_printed = isinstance(user, ast.Call) and getattr(user.func, "id", "") == "print"
        is_printed = is_printed and not _rebinds("print", parents)
        if isinstance(user, ast.Compare | ast.FormattedValue) or is_printed:
            return not isinstance(parent.args[0], ast.Starred)
    return _is_surely_set(name, parents)


def _rebinds(name: str, parents: dict[ast.AST, ast.AST]) -> bool:
    return any(
        name in (getattr(node, "name", None), getattr(node, "arg", None), getattr(node, "asname", None))
        or (isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Store))
        for node in parents
    )


def _is_surely_set(name: ast.Name, parents: dict[ast.AST, ast.AST]) -> bool:
    """By an assignment above it, or a loop or a function round it; and nothing unsets it."""
    for node in parents:
        is_caught_as = isinstance(node, ast.ExceptHandler) and node.name == name.id
        if is_caught_as or (isinstance(node, ast.Global) and name.id in node.names):
            return False
        if isinstance(node, ast.Name) and node.id == name.id and isinstance(node.ctx, ast.Del):
            return False
    inner: ast.AST = name
    while outer := parents.get(inner):
        for block in (getattr(outer, field, None) for field in ("body", "orelse")):
            if isinstance(block, list) and inner in block:
                above = block[: block.index(inner)]
                set_here: list[ast.AST] = [t for s in above if isinstance(s, ast.Assign) for t in s.targets]
                if isinstance(outer, ast.For) and block is outer.body:
                    set_here.append(outer.target)
                if isinstance(outer, ast.FunctionDef) and name.id in [a.arg for a in outer.args.args]:
                    return True
                if any(isinstance(target, ast.Name) and target.id == name.id for target in set_here):
                    return True
        inner = outer
    return False


def _inner_workings(tree: ast.Module) -> Iterator[str]:
    for node in ast.walk(tree):
        match node:
            case ast.Attribute(value=ast.Constant(str(text)), attr="format") if _is_a_plain_format(text):
                pass
            case ast.Attribute(attr=name) if _is_inner(name):
                yield f".{name}"
            case ast.Attribute(attr=name, ctx=ast.Store() | ast.Del()):
                yield f".{name} ="
            case ast.MatchClass(kwd_attrs=names):
                yield from (f".{name}" for name in names if _is_inner(name))
            case ast.ClassDef():
                yield "class"
            case ast.AsyncFunctionDef():
                yield "async"
            case ast.Constant(str(text)) if "\0" in text:  # how instrumented code names its hooks
                yield r"\0"
            case ast.Try() | ast.TryStar() | ast.With():  # a paused generator would finish in a later answer
                if any(isinstance(inner, ast.Yield | ast.YieldFrom) for inner in ast.walk(node)):
                    yield "yield"


def _is_inner(attribute: str) -> bool:
    return attribute.startswith(_INNER_PREFIXES) or attribute in (*_INNER_NAMES, "format")


def _is_a_plain_format(text: str) -> bool:
    """A field such as `{0.name}` reads an attribute."""
    try:
        fields = [(name or "", spec or "") for _, name, spec, _ in string.Formatter().parse(text)]
    except ValueError:
        return False
    return not any("." in name or ("{" in spec and "." in spec) for name, spec in fields)
