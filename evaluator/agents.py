"""Finding and starting an agent, given a file, a folder or a module."""

import importlib
import importlib.util
import os
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any, Protocol

from .errors import HarnessError
from .isolation import ImportScope

KIT_PACKAGE = "starter"
DEFAULT_MODULE = f"{KIT_PACKAGE}.agent"


class Agent(Protocol):
    """The challenge's contract."""

    def reset(self, session_id: str, user_profile: dict[str, Any], /) -> object: ...

    def respond(self, session_id: str, user_message: str, turn: int, top_k: int, /) -> object: ...


AgentFactory = Callable[[str | Path], Agent]


def load_agent(source: str | Path | None = None) -> AgentFactory:
    """A function from a catalog's path to a new agent.

    `source` is a Python file, a folder holding `starter/agent.py` or `agent.py`, or a module's name; each must export
    `Agent`. The default is `starter/agent.py` in the working folder, or failing that the installed one.
    """
    name = DEFAULT_MODULE if source is None else str(source)
    file = _agent_file(name)
    if file is None or (source is None and _is_imported_anyway(file)):
        return partial(_started, name, _agent_class(name, partial(importlib.import_module, name)))
    root = _import_root(file)
    scope = ImportScope([root, file.parent])
    with scope.entered():
        agent_class = _agent_class(name, partial(_imported, file, root))
    return partial(_started, name, partial(_ScopedAgent, scope, agent_class))


def agent_origin(source: str | Path | None = None) -> str:
    """Where the agent that `load_agent` has loaded comes from, for people to read."""
    name = DEFAULT_MODULE if source is None else str(source)
    if file := _agent_file(name):
        return str(file)
    installed = getattr(importlib.import_module(name), "__file__", None) or name
    return f"{installed} (installed)"


class _ScopedAgent:
    """An agent whose every method runs inside its own import scope."""

    def __init__(self, scope: ImportScope, agent_class: Callable[[str], object], catalog: str) -> None:
        self._scope = scope
        self._agent = scope.entered()(agent_class)(catalog)

    def __getattr__(self, name: str) -> Any:
        member = getattr(self._agent, name)
        return self._scope.entered()(member) if callable(member) else member


def _agent_file(source: str) -> Path | None:
    """The file that `source` names, or None if it can only be an installed module."""
    path = Path(source)
    is_module_name = all(part.isidentifier() for part in source.split(".")) and path.suffix != ".py"
    options = [path, path / KIT_PACKAGE / "agent.py", path / "agent.py"]
    if is_module_name:
        options.append(Path(*source.split(".")).with_suffix(".py"))
    if file := next(filter(os.path.isfile, options), None):
        return file.resolve()
    if is_module_name:
        return None
    raise HarnessError(source, "holds neither starter/agent.py nor agent.py" if path.is_dir() else "no such agent file")


def _is_imported_anyway(file: Path) -> bool:
    """Whether a plain import finds this `starter/`. It then needs no scope of its own, which would add latency."""
    spec = importlib.util.find_spec(KIT_PACKAGE)
    folders = spec.submodule_search_locations if spec else None
    return [Path(folder).resolve() for folder in folders or ()][:1] == [file.parent]


def _import_root(file: Path) -> Path:
    """The folder above the file's outermost package. In the kit, `starter` is one even with no `__init__.py`."""
    for folder in file.parents:
        if not folder.name.isidentifier() or not (folder.name == KIT_PACKAGE or (folder / "__init__.py").is_file()):
            break
    return folder


def _imported(file: Path, root: Path) -> object:
    if file.suffix != ".py" or "." in file.stem or file.stem in sys.stdlib_module_names:
        raise HarnessError(file, "Python cannot import a file of this name; call it agent.py")
    importlib.invalidate_caches()
    return importlib.import_module(".".join(file.relative_to(root).with_suffix("").parts))


def _agent_class(name: str, load_module: Callable[[], object]) -> Callable[[str], Any]:
    with fatal(f"importing {name}"):
        agent_class: object = getattr(load_module(), "Agent", None)
    if not callable(agent_class):
        raise HarnessError(name, "exports no class called Agent")
    return agent_class


def _started(name: str, agent_class: Callable[[str], Any], catalog: str | Path) -> Agent:
    with fatal(f"starting {name}"):
        agent: Agent = agent_class(str(catalog))
    return agent


@contextmanager
def fatal(step: str) -> Iterator[None]:
    """Around a step of the agent's whose failure ends the run, as it does in the kit."""
    try:
        yield
    except HarnessError:
        raise
    except Exception as error:
        raise HarnessError(f"{step} failed", failure_of(error)) from error


def failure_of(error: Exception) -> str:
    """An exception on one line, with the place where it was raised unless that is the harness or the importer."""
    frame = traceback.extract_tb(error.__traceback__)[-1]
    is_ours = frame.filename.startswith("<") or Path(frame.filename).parent == Path(__file__).parent
    place = "" if is_ours else f" ({frame.filename}:{frame.lineno})"
    return f"{type(error).__name__}: {' '.join(str(error).split())}{place}"
