"""For maintainers: `python -m loopboard.publishing [07 ...]` rebuilds notebooks/."""

import sys

from loopboard.course import content
from loopboard.publishing.notebooks import build

wanted = tuple(f"{name}-" for name in sys.argv[1:])  # so that 08 leaves 08b alone
for lesson in content.lessons():
    if f"{lesson.name}-".startswith(wanted or ""):
        print(build(lesson, content.notebooks_folder()))
