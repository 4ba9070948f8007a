"""The one error that the harness reports without a traceback."""

from pathlib import Path


class HarnessError(Exception):
    """A file, option or agent that cannot be used. Its text is one line: place, then cause."""

    def __init__(self, place: str | Path, cause: str, line: int | None = None) -> None:
        super().__init__(place, cause, line)
        self.place, self.cause, self.line = str(place), cause, line

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" if self.line is None else f"{self.place}:{self.line}: {self.cause}"
