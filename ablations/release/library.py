"""Which `starter/` the lab works on. An entrant's own, in the working folder, comes before the installed one."""

from __future__ import annotations

from pathlib import Path

import starter
from evaluator.terminal import printable

INSTALLED = Path(starter.__file__).resolve().parent  # the one that the lab itself imports


def working_library() -> Path:
    here = Path("starter").resolve()
    return here if (here / "agent.py").is_file() else INSTALLED


def library_origin() -> str:
    """`working_library`, for people to read."""
    library = working_library()
    return printable(library) + ("" if library == Path("starter").resolve() else " (installed)")


def installed_notice(what: str) -> list[str]:
    """A line for work that reaches inside the agent, and so cannot use an entrant's own. None if there is no other."""
    if working_library() == INSTALLED:
        return []
    return [f"Note: {what} the installed agent, {printable(INSTALLED)}, and not the starter/ in this folder."]
