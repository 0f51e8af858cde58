"""The process that runs one submission. It is sent the program, and then scripts to run it by."""

from typing import Any

from loopboard.marking.sandbox.script_runner import ScriptRunner
from loopboard.marking.sandbox.serving import serve
from loopboard.marking.sandbox.transcript import Script


def main() -> None:
    runner: ScriptRunner | None = None

    def answer(request: list[Any]) -> str:
        nonlocal runner
        if runner is None:
            runner = ScriptRunner(*request)
            return "loaded"
        return runner.run(Script(*request)).to_json()

    serve(answer)
