"""For maintainers: `python -m loopboard.publishing [07 ...]` rebuilds notebooks/."""

import sys

from loopboard.course import content
from loopboard.publishing.notebooks import build

for lesson in content.lessons():
    if lesson.name.startswith(tuple(sys.argv[1:]) or ""):
        print(build(lesson, content.notebooks_folder()))
