#!/usr/bin/env bash
# Gradescope runs this once, as it builds the autograder. Its own Python is too old to read every student's code.
set -e
cd "$(dirname "$0")"
CURRENT=3.14

use() { # the first of these that is 3.$1 or later
  for name in "${@:2}"; do
    if "$name" -c "import sys; sys.exit(sys.version_info < (3, $1))" 2>/dev/null; then
      "$name" -c 'import sys; print(sys.executable)' >which-python
      echo "Programs will be marked with $("$name" --version)."
      return 0
    fi
  done
  return 1
}

fetch() {
  python3 -m pip install --quiet --target tools uv &&
    tools/bin/uv python install --no-bin --install-dir "$PWD/pythons" "$CURRENT"
}

use "${CURRENT#3.}" python3 "python$CURRENT" && exit
fetch && use "${CURRENT#3.}" "$PWD"/pythons/*/bin/python3 && exit
echo "WARNING: Python $CURRENT couldn't be installed. Programs that need a newer Python will go to review." >&2
use 11 python3.13 python3.12 python3 python3.11 && exit
apt-get update && apt-get install -y python3.11 && use 11 python3.11
