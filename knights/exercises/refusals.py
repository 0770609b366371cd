"""How a graded notebook's test fails. The grader goes by the name of the error."""

from .._support.messages import Message

NO_CLEAR_CAUSE = Message("no-clear-cause", "A wrong answer, with no clear cause.")


class Failed(AssertionError):
    """A notebook shows the message alone, without a traceback through the checker."""

    def __init__(self, text: str, mistake: Message = NO_CLEAR_CAUSE) -> None:
        super().__init__(text)
        self.mistake = mistake  # without the details, for counting across a class

    def _render_traceback_(self) -> list[str]:
        return str(self).splitlines()


class NotAttempted(Failed):
    pass


class DidNotFinish(Failed):
    pass


class BorrowedSolver(Failed):
    pass


class DoesNotCompile(Failed):
    pass


class CannotJudge(Failed):
    """The answer may be right. It gets no score, and not 0."""
