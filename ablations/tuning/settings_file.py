"""Settings on disk, as `tune` writes them and `freeze` bakes them in: {"version": 1, "settings": {name: value}}."""

from __future__ import annotations

import json
import sys
from collections.abc import Mapping
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from evaluator.files import replacing
from starter import InputError, Settings
from starter.catalog_index.prior import prior_weights
from starter.settings import DEFAULTS

VERSION = 1
MAX_BYTES = 2**16


def write_settings(path: Path, values: Mapping[str, float]) -> None:
    """Write the named settings, whole or not at all. Those left out keep their defaults when read."""
    with replacing(path) as stream:
        stream.write(json.dumps({"version": VERSION, "settings": dict(values)}, indent=2).encode() + b"\n")


def read_settings(path: Path, defaults: Settings = DEFAULTS) -> Settings:
    """The defaults, changed as the file says."""
    document = _document(path)
    if not isinstance(document, dict) or not isinstance(document.get("settings"), dict):
        raise InputError('expected {"version": 1, "settings": {name: value}}', path)
    if document.get("version") != VERSION:
        raise InputError(f'"version" must be {VERSION}, not {json.dumps(document.get("version"))}', path)
    kinds = {name: type(value) for name, value in defaults._asdict().items() if isinstance(value, (int, float))}
    changes = {name: _checked(name, value, kinds, path) for name, value in document["settings"].items()}
    settings = defaults._replace(**changes)
    try:
        prior_weights([], settings)  # what the agent would refuse is refused now, before it is frozen for good
    except InputError as error:
        raise InputError(error.cause, path) from error
    return settings


def _document(path: Path) -> object:
    try:
        with path.open("rb") as stream:
            content = stream.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"cannot read: {error.strerror}", path) from error
    if len(content) > MAX_BYTES:
        raise InputError(f"a settings file is at most {MAX_BYTES:,} bytes", path)
    try:
        return json.loads(content)
    except json.JSONDecodeError as error:
        raise InputError(f"not JSON: {error.msg}", path, error.lineno) from error
    except (ValueError, RecursionError) as error:
        raise InputError("not JSON text in UTF-8", path) from error


def _checked(name: str, value: object, kinds: Mapping[str, type], path: Path) -> Any:
    if name not in kinds:
        hint = "".join(f"; did you mean {close}?" for close in get_close_matches(name.lower(), kinds, 1))
        raise InputError(f"{name!r} is not a setting that takes a number{hint}", path)
    kind = kinds[name]
    if isinstance(value, bool) or not isinstance(value, (int, float)) or not 0 <= value <= sys.float_info.max:
        raise InputError(f"{name} must be a number, 0 or more, not {json.dumps(value)}", path)
    if kind is int and (value < 1 or value != int(value)):
        raise InputError(f"{name} must be a whole number, 1 or more, not {value}", path)
    return kind(value)
