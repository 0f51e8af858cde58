import shutil
import site
import subprocess
import sys
import venv
from pathlib import Path

import pytest

from helpers import ROOT, python
from lab import request, serve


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

    for folder in ("src/loopboard", "lessons", "notebooks", "widgets"):
        home = packages / "loopboard" / folder.removeprefix("src/loopboard")
        for path in (ROOT / folder).rglob("*.*"):
            if path.suffix in (".py", ".md", ".toml", ".ipynb", ".html", ".css", ".js", ".json", ".bashrc"):
                assert (home / path.relative_to(ROOT / folder)).exists()
    for name in ("reveal.js", "reveal.css", "notes.js", "LICENSE"):
        assert (packages / "loopboard/publishing/slides/vendor/reveal.js" / name).is_file()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("JUPYTERLAB_DIR", str(Path(sys.prefix, "share/jupyter/lab")))
        with serve(tmp_path, [str(Path(context.bin_path, "loopboard"))]) as (url, token):
            assert "QueensGame" in request(url, token, "/api/contents/00-start-here.ipynb")
