#!/usr/bin/env bash
set -e
# Gradescope runs a copy of this script beside source/ and submission/. It works from inside source/ too.
here=$(cd "$(dirname "$0")" && pwd)
if [ -d "$here/loopboard" ]; then code=$here; else code=$here/source; fi
if [ -d "$here/submission" ]; then root=$here; else root=$(dirname "$here"); fi
python=$(cat "$code/which-python" 2>/dev/null || echo python3) # setup.sh chose it
PYTHONPATH=$code "$python" -P -X utf8 -m loopboard.classroom.autograder "$root"
