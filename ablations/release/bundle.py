"""Join the modules behind `starter/agent.py` into one readable file."""

from __future__ import annotations

import ast
import builtins
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from starter import InputError

from .modules import Module, agent_modules, is_joined

RULE = "# " + "=" * 118


def bundle(heading: str, constants: Mapping[str, str], library: Path) -> str:
    """The agent's source, each module after those it imports. `constants` gives new source for top-level names."""
    modules = agent_modules(library)
    _check_names(modules)
    _check_builtins(modules)
    sections = [f"{_banner(module, library)}\n\n{_body(module, constants)}" for module in modules]
    return "\n\n\n".join([f'"""{heading}"""\n\n{_outside_imports(modules)}', *sections]) + "\n"


def _check_names(modules: Iterable[Module]) -> None:
    """In one file all modules share one namespace, so a name with two meanings would silently change the agent."""
    firsts: dict[str, tuple[str, Path]] = {}
    for path, _, tree in modules:
        for node in tree.body:
            meanings = {name: str(path) for name in _defined(node)} | _imported_names(node)
            for name, meaning in meanings.items():
                first_meaning, home = firsts.setdefault(name, (meaning, path))
                if first_meaning != meaning:
                    raise InputError(f"{name} is also defined in {home.name}", path, node.lineno)


def _check_builtins(modules: Sequence[Module]) -> None:
    """A module's own `round` would replace Python's for every other module too."""
    users = {name: module.path for module in modules for name in _builtins_used(module.tree)}
    for path, _, tree in modules:
        for node in tree.body:
            for name in [*_defined(node), *_imported_names(node)]:
                if name in users:
                    raise InputError(f"{name} would hide Python's own from {users[name].name}", path, node.lineno)


def _builtins_used(tree: ast.Module) -> set[str]:
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    defined = {name for node in tree.body for name in _defined(node)}
    imported = {node.asname or node.name for node in ast.walk(tree) if isinstance(node, ast.alias)}
    return (used & vars(builtins).keys()) - defined - imported


def _imported_names(node: ast.stmt) -> dict[str, str]:
    """The names that a statement brings in from outside `starter/`, each with what it stands for."""
    if isinstance(node, ast.Import):
        return {alias.asname or alias.name: alias.name for alias in node.names}
    if isinstance(node, ast.ImportFrom) and not is_joined(node):
        module = "typing" if node.module == "collections.abc" else node.module  # which has the same names
        return {alias.asname or alias.name: f"{module}.{alias.name}" for alias in node.names if alias.name != "*"}
    return {}


def _defined(node: ast.stmt) -> Iterator[str]:
    if isinstance(node, (ast.FunctionDef, ast.ClassDef)):
        yield node.name
    elif isinstance(node, (ast.Assign, ast.AnnAssign)):
        for target in node.targets if isinstance(node, ast.Assign) else [node.target]:
            yield from (name.id for name in ast.walk(target) if isinstance(name, ast.Name))


def _outside_imports(modules: Iterable[Module]) -> str:
    plain: set[str] = set()
    named: dict[str, set[str]] = {}
    for node in (node for module in modules for node in module.tree.body):
        if isinstance(node, ast.Import):
            plain.update(f"import {ast.unparse(alias)}" for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not is_joined(node) and node.module != "__future__":
            named.setdefault(str(node.module), set()).update(map(ast.unparse, node.names))
    lines = [f"from {module} import {', '.join(sorted(names))}" for module, names in sorted(named.items())]
    return "\n".join(["from __future__ import annotations", "", *sorted(plain), *lines])


def _body(module: Module, constants: Mapping[str, str]) -> str:
    """Its source without its docstring and imports, and with the new constants."""
    lines, tree = list(module.lines), module.tree
    for node in reversed(tree.body):
        span = slice(node.lineno - 1, node.end_lineno)
        if isinstance(node, (ast.Import, ast.ImportFrom)) or (node is tree.body[0] and ast.get_docstring(tree)):
            del lines[span]
        elif (name := next(_defined(node), "")) in constants:
            lines[span] = [f"{name} = {constants[name]}"]
    return "\n".join(lines).strip()


def _banner(module: Module, library: Path) -> str:
    """Its path and docstring, as a comment."""
    lines = [module.path.relative_to(library).as_posix(), "", *(ast.get_docstring(module.tree) or "").split("\n")]
    return "\n".join([RULE, *(f"# {line}".rstrip() for line in lines), RULE])
