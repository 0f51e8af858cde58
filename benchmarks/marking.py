"""Marking speed and memory. Give the folder of check50 checks for Angry Queens to compare with it.

python benchmarks/marking.py [--check50 CHECKS] [--sizes 300 3000]
"""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

SAMPLES = sorted((Path(__file__).parents[1] / "tests/samples/programs/angry-queens").glob("*.py"))


def grade(count, *options):
    """Seconds, and the peak memory of the command and its children together."""
    with tempfile.TemporaryDirectory() as home:
        (folder := Path(home, "class")).mkdir()
        for i in range(count):  # each differs, since the marker remembers programs that it has seen
            text = SAMPLES[i % len(SAMPLES)].read_text(encoding="utf-8")
            (folder / f"student{i}.py").write_text(f"{text}\n# {i}\n", encoding="utf-8")
        command = [
            sys.executable,
            "-m",
            "loopboard",
            "grade",
            "angry-queens",
            folder,
            "--out",
            Path(home, "out"),
        ]
        began, peak = time.perf_counter(), 0
        process = psutil.Popen([*command, *options], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while process.poll() is None:
            try:
                peak = max(peak, sum(p.memory_info().rss for p in [process, *process.children()]))
            except psutil.Error:
                pass
            time.sleep(0.2)
        assert process.returncode == 0
        return time.perf_counter() - began, peak / 2**20


def check50(checks):
    began = time.perf_counter()
    for sample in SAMPLES:
        with tempfile.TemporaryDirectory() as folder:
            shutil.copy(sample, Path(folder, "queens.py"))
            # Without --dev, check50 uploads the work.
            done = subprocess.run(["check50", "--dev", checks, "-o", "json"], cwd=folder, capture_output=True)
            assert b'"results"' in done.stdout, done.stderr
    return time.perf_counter() - began


parser = argparse.ArgumentParser()
parser.add_argument("--check50", type=os.path.abspath)
parser.add_argument("--sizes", type=int, nargs="*", default=[300, 3000])
arguments = parser.parse_args()

ours = grade(len(SAMPLES), "--jobs", "1")[0] / len(SAMPLES)
print(f"one at a time: {ours:.3f} s a submission")
if arguments.check50:
    theirs = check50(arguments.check50) / len(SAMPLES)
    print(f"check50: {theirs:.2f} s a submission, {theirs / ours:.0f} times as long")
for size in arguments.sizes:
    seconds, megabytes = grade(size)
    print(f"{size} submissions: {seconds:.1f} s, {seconds / size:.3f} s each, {megabytes:.0f} MB at most")
