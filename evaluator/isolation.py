"""Keeping entrants' modules apart, so that several packages called `starter` can run in one process."""

import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import ModuleType


class ImportScope:
    """The modules of some folders, which are in `sys.modules` only while the scope is entered.

    Swapping, unlike renaming, also serves imports inside functions, `importlib` and `pickle`. It is not a sandbox,
    and only one thread may use scopes.
    """

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = [str(folder) for folder in folders]
        self._names = {name for folder in folders for name in _importable(folder)}
        self._names -= {*sys.stdlib_module_names, "__main__"}
        self._path = self._folders + sys.path
        self._modules: dict[str, ModuleType] = {}

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        """Import hook. Without it, an installed `starter` would beat an entrant's that has no `__init__.py`."""
        return PathFinder.find_spec(name, self._folders) if name in self._names else None

    @contextmanager
    def entered(self) -> Iterator[None]:
        outer_modules, outer_path = self._swapped(self._modules), sys.path
        sys.path = self._path
        sys.meta_path.insert(0, self)
        try:
            yield
        finally:
            sys.meta_path.remove(self)
            self._path, sys.path = sys.path, outer_path
            self._modules = self._swapped(outer_modules)

    def _swapped(self, modules: dict[str, ModuleType]) -> dict[str, ModuleType]:
        """Install `modules`, and return those that held this scope's names."""
        removed = {name: sys.modules.pop(name) for name in list(sys.modules) if name.partition(".")[0] in self._names}
        sys.modules.update(modules)
        return removed


def _importable(folder: Path) -> set[str]:
    return {file.stem for file in folder.glob("*.py")} | {file.parent.name for file in folder.glob("*/*.py")}
