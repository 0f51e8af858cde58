"""Marking speed and memory. Give the folder of check50 checks for Angry Queens to compare with it.

python benchmarks/marking.py [--check50 CHECKS] [--sizes 300 3000]
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import psutil

FOLDER = Path(__file__).parents[1] / "tests/samples/programs/angry-queens"
LABELS = json.loads((FOLDER / "expected.json").read_text(encoding="utf-8"))
FAULTY = [FOLDER / name for name, label in LABELS.items() if label["must_lose"]]
CORRECT = [FOLDER / name for name, label in LABELS.items() if not label["must_lose"]]
HALF_FAULTY = FAULTY + CORRECT[: len(FAULTY)]
COPIES = 4  # of each sample, so that starting the command counts for as little as it does in a real class


class Timing(NamedTuple):
    marks: float  # seconds until the grades are written
    causes: float  # and until the command ends
    megabytes: float  # at most, for the command and its children together


def grade(samples, count, *options, watching=True):
    with tempfile.TemporaryDirectory() as home:
        (folder := Path(home, "class")).mkdir()
        for i in range(count):  # each differs, since the marker remembers programs that it has seen
            text = samples[i % len(samples)].read_text(encoding="utf-8")
            (folder / f"student{i}.py").write_text(f"{text}\n# {i}\n", encoding="utf-8")
        out = Path(home, "out")
        command = [sys.executable, "-m", "loopboard", "grade", "angry-queens", folder, "--out", out, *options]
        began, marks, peak = time.perf_counter(), None, 0
        process = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        while watching and process.poll() is None:  # which takes time from the marker
            try:
                peak = max(peak, sum(p.memory_info().rss for p in [process, *process.children()]))
            except psutil.Error:
                pass
            if marks is None and (out / "grades.csv").exists():
                marks = time.perf_counter() - began
            time.sleep(0.1)
        assert process.wait() == 0
        causes = time.perf_counter() - began
        return Timing(marks or causes, causes, peak / 2**20)


def check50(checks, sample):
    began = time.perf_counter()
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

theirs = {sample: check50(arguments.check50, sample) for sample in FAULTY + CORRECT if arguments.check50}
for title, samples in (("correct", CORRECT), ("half faulty, with causes", HALF_FAULTY)):
    count = len(samples) * COPIES
    ours = grade(samples, count, "--jobs", "1", watching=False).causes / count
    print(f"{title}, one at a time: {ours:.3f} s a submission")
    if theirs:
        seconds = sum(theirs[sample] for sample in samples) / len(samples)
        print(f"  check50: {seconds:.2f} s a submission, {seconds / ours:.0f} times as long")
for size in arguments.sizes:
    marks, causes, megabytes = grade(HALF_FAULTY, size)
    print(
        f"{size}, half faulty: marks in {marks:.0f} s, causes by {causes:.0f} s, {megabytes:.0f} MB at most"
    )
