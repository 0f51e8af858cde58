"""Does an exercise do what its author declared?"""

from loopboard.checking.judge import check_for_name
from loopboard.checking.task import Task
from loopboard.errors import UserError


def faults(task: Task) -> list[str]:
    try:
        return list(task.faults(check_for_name))
    except UserError as error:
        return [str(error)]
    except Exception as error:  # an author's cases and overrides are code too
        return [repr(error)]
