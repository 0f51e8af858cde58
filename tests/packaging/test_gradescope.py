"""The autograder, unpacked and run as Gradescope does it, on a Python with no packages."""

import json
import os
import shutil
import subprocess
import venv
import zipfile

import pytest

from helpers import loopboard, sample

pytestmark = pytest.mark.skipif(not shutil.which("bash") or os.name == "nt", reason="its scripts need bash")

# In place of pip and uv, so that nothing is downloaded. The "new" Python is this one, under another version.
STAND_IN_FOR_UV = """#!/bin/bash
mkdir -p "$5/cpython/bin" && cd "$5/cpython/bin"
cat >python3 <<END
#!/bin/bash
[ "\\$1" = --version ] && echo Python $6 && exit
[[ "\\$2" == *version_info* ]] || exec python3 "\\$@"
END
chmod +x python3
"""
STAND_IN_FOR_PIP = f"""
import pathlib, sys
uv = pathlib.Path(sys.argv[sys.argv.index("--target") + 1], "bin", "uv")
uv.parent.mkdir(parents=True)
uv.write_text({STAND_IN_FOR_UV!r})
uv.chmod(0o755)
"""


@pytest.fixture
def autograder(tmp_path):
    assert loopboard("export", "gradescope", "angry-queens", tmp_path / "auto.zip").returncode == 0
    with zipfile.ZipFile(tmp_path / "auto.zip") as archive:
        assert not any("solution" in name for name in archive.namelist())
        archive.extractall(tmp_path / "source")
    shutil.copy(tmp_path / "source/run_autograder", tmp_path)
    (tmp_path / "submission").mkdir()
    venv.EnvBuilder(symlinks=True).create(tmp_path / "bare")
    return tmp_path


def run(root, script):
    environment = {"PATH": f"{root / 'bare/bin'}:/usr/bin:/bin"}
    return subprocess.run(
        ["bash", root / script], env=environment, check=True, capture_output=True, text=True
    )


def results_of(root, source):
    (root / "submission/queens.py").write_text(source, encoding="utf-8")
    run(root, "run_autograder")
    results = json.loads((root / "results/results.json").read_text(encoding="utf-8"))
    assert results["output_format"] == results["test_output_format"] == "text"
    return results


def test_it_marks_by_itself_even_if_no_python_can_be_fetched(autograder):
    assert "will be marked with Python 3." in run(autograder, "source/setup.sh").stdout
    results = results_of(autograder, sample("programs/angry-queens/05_one_diagonal.py"))
    assert sum(test["score"] for test in results["tests"]) == 42.5 and "score" not in results
    assert results["tests"][6].keys() == {"name", "score", "max_score", "output", "visibility"}
    assert "4 | 0 1 | 1 0" in results["tests"][6]["output"]
    results = results_of(autograder, "import no_such_package\ninput()")
    assert results["output"].startswith("NEEDS REVIEW")


def test_it_prefers_a_current_python(autograder):
    (packages,) = (autograder / "bare/lib").glob("python*/site-packages")
    (packages / "pip.py").write_text(STAND_IN_FOR_PIP, encoding="utf-8")
    setup = run(autograder, "source/setup.sh")
    assert int(setup.stdout.partition("Python 3.")[2][:2]) >= 14 and not setup.stderr
