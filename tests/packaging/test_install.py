import ast
import shutil
import site
import subprocess
import sys
import tomllib
import venv
from pathlib import Path

import pytest
import yaml

from helpers import ROOT, python
from lab import request, serve

PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
LAYERS = [
    "rules",
    "errors",
    "phrases storage",
    "drawing plots screen solvers",
    "console running",
    "checking",
    "grading",
    "course",
]
LAYERS += ["publishing", "cli", "__main__"]


def test_conda_and_pip_ask_for_the_same():
    conda = yaml.safe_load((ROOT / "environment.yml").read_text(encoding="utf-8"))["dependencies"]
    project = PYPROJECT["project"]
    wanted = [
        f"python{project['requires-python']}",
        *project["dependencies"],
        "pip",
        {"pip": ["--editable ."]},
    ]
    assert conda == wanted


def test_imports_run_one_way():
    level = {name: i for i, names in enumerate(LAYERS) for name in names.split()}
    for path in (ROOT / "src/loopboard").rglob("*.py"):
        owner = Path(path.relative_to(ROOT / "src/loopboard").parts[0]).stem
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import | ast.ImportFrom):
                for name in node.names:
                    parts = [*(getattr(node, "module", None) or "").split("."), *name.name.split(".")]
                    assert not {"ipywidgets", "anywidget", "IPython"} & set(parts), path
                    if parts[0] == "loopboard" and parts[1] != owner:
                        assert level[parts[1]] < level[owner], f"{path} imports {parts[1]}"


@pytest.mark.parametrize("route", ["wheel", "git"])
def test_an_installed_copy_starts_outside_the_checkout(tmp_path, route):
    source = tmp_path / "source"
    shutil.copytree(
        ROOT, source, ignore=shutil.ignore_patterns(".*", "*.egg-info", "build", "loopboard-course")
    )
    if route == "wheel":
        built = python("-m", "build", "--no-isolation", source)  # by way of the sdist
        assert built.returncode == 0, built.stderr
        target = next(source.glob("dist/*.whl"))
    else:
        if not shutil.which("git"):
            pytest.skip("git is not installed")
        identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid"]
        for step in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "test"]):
            subprocess.run(["git", *step], cwd=source, check=True, capture_output=True)
        target = f"git+{source.as_uri()}"

    # A new environment that borrows the dependencies. The editable install isn't borrowed.
    builder = venv.EnvBuilder()
    builder.create(tmp_path / "env")
    context = builder.ensure_directories(tmp_path / "env")
    packages = next((tmp_path / "env").rglob("site-packages"))
    (packages / "borrowed.pth").write_text("\n".join(site.getsitepackages()), encoding="utf-8")
    install = ["pip", "install", "--no-deps", "--no-build-isolation", "--ignore-installed", target]
    subprocess.run([context.env_exe, "-m", *install], check=True, capture_output=True)
    shutil.rmtree(source, ignore_errors=True)

    for folder, patterns in [
        ("lessons", "**/*.py **/*.md"),
        ("notebooks", "*.ipynb"),
        ("widgets", "static/*"),
    ]:
        for path in (path for pattern in patterns.split() for path in (ROOT / folder).glob(pattern)):
            assert (packages / "loopboard" / path.relative_to(ROOT)).exists()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTERLAB_DIR", str(Path(sys.prefix, "share/jupyter/lab")))
        with serve(tmp_path, [str(Path(context.bin_path, "loopboard"))]) as (url, token):
            assert "QueensGame" in request(url, token, "/api/contents/00-start-here.ipynb")
