"""The OpenAPI file is the one description of requests and results. Both servers check their input against it."""

from __future__ import annotations

import json
from functools import cache
from pathlib import Path
from typing import Any

from ...errors import InputError

Json = dict[str, Any]

OPENAPI = Path(__file__).with_name("openapi.json")
MAX_REQUEST_BYTES = 512 * 1024
TYPE_NAMES = {
    dict: "object",
    list: "array",
    str: "string",
    int: "integer",
    float: "number",
    bool: "boolean",
    type(None): "null",
}


def parsed(data: bytes) -> object:
    try:
        return json.loads(data, parse_float=_number)
    except (ValueError, RecursionError):
        raise InputError("the request is not valid JSON") from None


def _number(text: str) -> int | float:
    """JSON has one kind of number, so `3.0` is an integer, as JSON Schema says."""
    number = float(text)
    return int(number) if number.is_integer() else number


@cache
def schema_named(name: str) -> Json:
    """With every reference written out, since many MCP clients follow none."""
    return dict(_written_out(json.loads(OPENAPI.read_bytes())["components"]["schemas"][name]))


def _written_out(part: Any) -> Any:
    if not isinstance(part, dict):
        return part
    if "$ref" in part:
        return schema_named(part["$ref"].rpartition("/")[2])
    return {key: _written_out(value) for key, value in part.items()}


def checked(request: object, schema: Json) -> Json:
    """The request's fields, with defaults filled in. What lies inside a history or a wish is `Finder`'s to check."""
    fields = schema["properties"]
    if not isinstance(request, dict):
        raise InputError("the request must be a JSON object")
    for name, value in request.items():
        if name not in fields:
            raise InputError(f"unknown field {name!r:.50}: the fields are {', '.join(fields) or 'none'}")
        _check_field(name, value, fields[name])
    for name in schema.get("required", ()):
        if name not in request:
            raise InputError(f'"{name}" is missing')
    return {name: field["default"] for name, field in fields.items() if "default" in field} | request


def _check_field(name: str, value: Any, field: Json) -> None:
    types = field["type"] if isinstance(field["type"], list) else [field["type"]]
    if TYPE_NAMES[type(value)] not in types:
        raise InputError(f'"{name}" must be of type {" or ".join(types)}, not {TYPE_NAMES[type(value)]}')
    if "maximum" in field and not field["minimum"] <= value <= field["maximum"]:
        raise InputError(f'"{name}" must be from {field["minimum"]} to {field["maximum"]}')
    if "maxLength" in field and len(value) > field["maxLength"]:
        raise InputError(f'"{name}" must be at most {field["maxLength"]:,} characters')
    if "maxItems" in field:
        if not field["minItems"] <= len(value) <= field["maxItems"]:
            raise InputError(f'"{name}" must hold from {field["minItems"]} to {field["maxItems"]} items')
        for place, item in enumerate(value):
            _check_field(f"{name}[{place}]", item, field["items"])
