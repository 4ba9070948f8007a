"""An agent as the source of one file, with its settings baked in."""

from __future__ import annotations

import sys
from contextlib import redirect_stdout
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from evaluator.agents import fatal
from starter import InputError

from ..tuning.settings_file import read_settings
from .bundle import bundle

MODULE_NAME = "whittle_snapshot"


class FrozenAgent(NamedTuple):
    library: Path  # the `starter/` that it was made from
    source: str
    settings: dict[str, Any]


def frozen_agent(name: str, library: Path, settings_file: Path | None = None) -> FrozenAgent:
    """The file is run once, which shows that it stands alone, and gives the library's own default settings."""
    heading = (
        f"Whittle {name}, in one file that replaces the kit's starter/agent.py. Generated: do not edit. MIT licence."
    )
    source = bundle(heading, {}, library)
    defaults: Any = getattr(module_from(source), "DEFAULTS", None)
    has_settings = type(defaults).__name__ == "Settings"  # the kit's own agent, for one, has none
    if settings_file is None:
        return FrozenAgent(library, source, defaults._asdict() if has_settings else {})
    if not has_settings:
        raise InputError(f"the agent in {library} has no Whittle settings to change", settings_file)
    settings = read_settings(settings_file, defaults)._asdict()
    baked = "".join(f"    {key}={value!r},\n" for key, value in settings.items())
    return FrozenAgent(library, bundle(heading, {"DEFAULTS": f"Settings(\n{baked})"}, library), settings)


def module_from(source: str) -> ModuleType:
    module = sys.modules[MODULE_NAME] = ModuleType(MODULE_NAME)  # listed, as dataclasses look their module up
    module.__file__ = str(Path(MODULE_NAME, "starter", "agent.py"))  # with no data file beside it, as in the kit
    with fatal("importing the agent as one file"), redirect_stdout(sys.stderr):
        exec(compile(source, "<snapshot>", "exec"), vars(module))
    if not callable(getattr(module, "Agent", None)):
        raise InputError("exports no class called Agent", "starter/agent.py")
    return module
