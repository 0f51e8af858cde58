"""The error that Loopboard raises when it is asked for something it can't do."""


class UserError(ValueError):
    """Its message is a whole sentence that says what is allowed."""

    def _render_traceback_(self) -> list[str]:
        # IPython shows this in place of a traceback through our frames.
        return [str(self)]
