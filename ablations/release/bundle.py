"""Join the modules behind `starter/agent.py` into one readable file."""

from __future__ import annotations

import ast
from collections.abc import Iterator, Mapping
from pathlib import Path

import starter
from starter import InputError

LIBRARY = Path(starter.__file__).parent
RULE = "# " + "=" * 118


def bundle(heading: str, constants: Mapping[str, str], library: Path = LIBRARY) -> str:
    """The agent's source, each module after those it imports. `constants` gives new source for top-level names."""
    modules: dict[Path, ast.Module] = {}
    _collect(library / "agent.py", modules)
    _check_names(modules)
    sections = [
        f"{RULE}\n# {path.relative_to(library).as_posix()}\n#\n{_comment(ast.get_docstring(tree) or '')}\n{RULE}\n\n"
        + _body(path, tree, constants)
        for path, tree in modules.items()
    ]
    return "\n\n\n".join([f'"""{heading}"""\n\n{_standard_imports(modules)}', *sections]) + "\n"


def _collect(path: Path, modules: dict[Path, ast.Module]) -> None:
    tree = ast.parse(path.read_text(encoding="utf-8"))
    for node in ast.walk(tree):
        if isinstance(node, ast.ImportFrom) and node.level:
            if node not in tree.body or not node.module or any(alias.asname for alias in node.names):
                raise InputError("a snapshot needs `from .module import name`, at the top", path, node.lineno)
            imported = path.parents[node.level - 1].joinpath(*node.module.split(".")).with_suffix(".py")
            if imported not in modules:
                _collect(imported, modules)
    modules[path] = tree


def _check_names(modules: Mapping[Path, ast.Module]) -> None:
    """In one file all modules share one namespace, so a name defined twice would silently change the agent."""
    homes: dict[str, Path] = {}
    for path, tree in modules.items():
        for node in tree.body:
            for name in _defined(node):
                if homes.setdefault(name, path) != path:
                    raise InputError(f"{name} is also defined in {homes[name].name}", path, node.lineno)


def _defined(node: ast.stmt) -> Iterator[str]:
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        yield node.name
    elif isinstance(node, (ast.Assign, ast.AnnAssign)):
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            yield from (name.id for name in ast.walk(target) if isinstance(name, ast.Name))


def _standard_imports(modules: Mapping[Path, ast.Module]) -> str:
    plain: set[str] = set()
    named: dict[str, set[str]] = {}
    for node in (node for tree in modules.values() for node in tree.body):
        if isinstance(node, ast.Import):
            plain.update(f"import {ast.unparse(alias)}" for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level and node.module != "__future__":
            named.setdefault(str(node.module), set()).update(map(ast.unparse, node.names))
    lines = [f"from {module} import {', '.join(sorted(names))}" for module, names in sorted(named.items())]
    return "\n".join(["from __future__ import annotations", "", *sorted(plain), *lines])


def _body(path: Path, tree: ast.Module, constants: Mapping[str, str]) -> str:
    lines = path.read_text(encoding="utf-8").split("\n")
    for node in reversed(tree.body):
        span = slice(node.lineno - 1, node.end_lineno)
        if isinstance(node, (ast.Import, ast.ImportFrom)) or (node is tree.body[0] and ast.get_docstring(tree)):
            del lines[span]
        elif (name := next(_defined(node), "")) in constants:
            lines[span] = [f"{name} = {constants[name]}"]
    return "\n".join(lines).strip()


def _comment(text: str) -> str:
    return "\n".join(f"# {line}".rstrip() for line in text.split("\n"))
