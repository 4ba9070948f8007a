"""The modules that `starter/agent.py` reaches. An import that one file could not honour is refused, with its line."""

from __future__ import annotations

import ast
import sys
from importlib.util import decode_source
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

from starter import InputError


class Module(NamedTuple):
    path: Path
    lines: list[str]
    tree: ast.Module


def agent_modules(library: Path) -> list[Module]:
    """Each after those that it imports."""
    modules: dict[Path, Module] = {}
    _collect(library / "agent.py", library, modules, importers=())
    return list(modules.values())


def packages_needed(source: str) -> list[str]:
    """What some source imports from outside the standard library."""
    names = {name for node in ast.walk(ast.parse(source)) for name in _absolute_imports(node)}
    return sorted(names - sys.stdlib_module_names)


def _collect(path: Path, library: Path, modules: dict[Path, Module], importers: tuple[Path, ...]) -> None:
    module = _read(path)
    for node in ast.walk(module.tree):
        if not isinstance(node, ast.Import | ast.ImportFrom) or not _is_own(node, library):
            continue
        imported = _imported_file(node, module, library)
        if imported in (*importers, path):
            raise InputError(
                f"a snapshot cannot hold modules that import each other: {imported.name}", path, node.lineno
            )
        if imported not in modules:
            _collect(imported, library, modules, (*importers, path))
    modules[path] = module


def _read(path: Path) -> Module:
    try:
        source = decode_source(path.read_bytes())
        tree = ast.parse(source)
    except SyntaxError as error:
        raise InputError(error.msg, path, error.lineno) from error
    except (OSError, ValueError) as error:
        raise InputError(f"cannot read: {error}", path) from error
    for node, following in pairwise(tree.body):
        if following.lineno == node.end_lineno:
            raise InputError("a snapshot needs each top-level statement on lines of its own", path, node.lineno)
    return Module(path, source.split("\n"), tree)


def _absolute_imports(node: ast.AST) -> list[str]:
    """The top-level names that a statement imports, if it is an absolute import."""
    if isinstance(node, ast.Import):
        return [alias.name.partition(".")[0] for alias in node.names]
    if isinstance(node, ast.ImportFrom) and not node.level:
        return [str(node.module).partition(".")[0]]
    return []


def is_joined(node: ast.stmt) -> bool:
    """Whether it imports from `starter/`, by either spelling."""
    return isinstance(node, ast.ImportFrom) and (node.level > 0 or _absolute_imports(node) == ["starter"])


def _is_own(node: ast.stmt, library: Path) -> bool:
    """Whether it imports code that lies in or beside `starter/`, which a snapshot must hold or go without."""
    names = set(_absolute_imports(node)) - sys.stdlib_module_names
    patterns = [pattern for name in names for pattern in (f"{name}.py", f"{name}/*.py")]
    is_nearby = any(any(folder.glob(pattern)) for folder in (library, library.parent) for pattern in patterns)
    return is_nearby or is_joined(node)


def _imported_file(node: ast.Import | ast.ImportFrom, importer: Module, library: Path) -> Path:
    is_plain = node in importer.tree.body and not any(alias.asname for alias in node.names)
    if not (isinstance(node, ast.ImportFrom) and is_joined(node) and node.module and is_plain):
        cause = "a snapshot needs its code in starter/, imported as `from .module import name` at the top"
        raise InputError(cause, importer.path, node.lineno)
    parts = node.module.split(".")
    if node.level:
        file = importer.path.parents[node.level - 1].joinpath(*parts).with_suffix(".py")
    else:
        file = library.joinpath(*parts[1:]).with_suffix(".py")
    if not file.is_file() or library not in file.parents:
        cause = f"a snapshot joins modules, not packages, and starter/ has no module {node.module}"
        raise InputError(cause, importer.path, node.lineno)
    return file
