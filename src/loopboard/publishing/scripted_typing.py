"""Run at the start of a kernel that builds or tests a lesson: it types what a learner would.

A cell that calls input() ends with a comment such as `# Try typing: 3, then five, then 5`.
"""

from typing import Any


def _type_for_the_learner(shell: Any) -> None:
    import builtins
    import os

    class NothingLeftToType(Exception):
        pass

    def type_for(cell: Any) -> None:
        lines = iter(cell.raw_cell.partition("# Try typing: ")[2].partition("\n")[0].strip().split(", then "))

        def typed(prompt: object = "") -> str:
            line: str | None = next(lines, None)
            if line is None:
                raise NothingLeftToType
            print(f"{prompt}{line}")
            return line

        if "# Try typing: " in cell.raw_cell:
            builtins.input = typed  # the kernel puts the real one back after each cell

    if "LOOPBOARD_FOLDER" in os.environ:
        os.chdir(os.environ["LOOPBOARD_FOLDER"])
    shell.events.register("pre_run_cell", type_for)


if __name__ == "__main__":
    _type_for_the_learner(globals()["get_ipython"]())
