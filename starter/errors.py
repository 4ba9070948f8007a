"""The one error that a user's mistake raises."""

from __future__ import annotations


class InputError(ValueError):
    """Input that Whittle cannot use. It prints as one line: `file:line: cause`."""

    def __init__(self, cause: str, path: object = None, line: int | None = None) -> None:
        super().__init__(cause, path, line)  # All three, so that it survives the trip back from a worker process.
        self.cause = cause
        self.path = None if path is None else str(path)
        self.line = line

    def __str__(self) -> str:
        place = ":".join(str(part) for part in (self.path, self.line) if part is not None)
        return f"{place}: {self.cause}" if place else self.cause
