"""A language's interface, as the terminal uses it."""

from __future__ import annotations

from collections.abc import Mapping
from datetime import date


class Words:
    """Call it with a key and the values for its placeholders. Counts and dates are written in the language's way."""

    def __init__(self, interface: Mapping[str, str]) -> None:
        self._interface = interface
        self._marks = {ord(","): self("terminal_thousands_mark"), ord("."): self("terminal_decimal_mark")}

    def __call__(self, key: str, **values: str | int | date) -> str:
        return self._interface[key].format_map({name: self._written(value) for name, value in values.items()})

    def counted(self, key: str, count: int, **values: str) -> str:
        return self(f"{key}_{'one' if count == 1 else 'many'}", count=count, **values)

    def number(self, value: float, form: str) -> str:
        """`form` is as for `format`."""
        return format(value, form).translate(self._marks)

    def _written(self, value: str | int | date) -> str:
        if isinstance(value, date):
            year, month, day = value.isoformat().split("-", 2)
            return self("terminal_date", year=year, month=month, day=day)
        return self.number(value, ",") if isinstance(value, int) else value
