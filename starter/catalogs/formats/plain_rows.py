"""A plain table laid out so that each variant is a row that names its product, and the traits in such a row."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from typing import Any

from ..cells import cell_of
from ..config import Config
from ..product import Pairs
from ..sources.objects import row_of
from ..table import Row, Table, column_key, column_renames
from ..text import plain_line, split_list
from . import plain_columns as names
from .plain_columns import MAX_TRAIT_LENGTH, Columns
from .traits import is_choice

_VARIANT_KEYS = {"price", "sku", "size", "color", "colour", "stock"}
_STOCK_KEYS = tuple(map(column_key, (*names.STOCK, *names.OTHER_STOCK)))
_OF_THE_PRODUCT = frozenset(map(column_key, (*names.ID, *names.TITLE)))
# As in size 42,5 and 1,200 ml, but not in 6,7,8.
_NUMBER_WITH_A_COMMA = re.compile(r"(?<![\d,])(\d+),(?=\d(?![\d]|,\d))|(?<![\d,])(\d\d?),(?=\d{3}(?!\d|,\d))")
_NEEDLESS_ZERO = re.compile(r"(?<=^\d\d)\.0$|(?<=^\d{3})\.0$|(?<=^\d{4})\.0$")  # but Bluetooth 5.0 keeps its own


def spread_variants(table: Table, config: Config) -> None:
    """Give a row to each variant in a JSON list. Its group is its product, whose row becomes their parent."""
    if not table.has(*names.VARIANTS):
        return
    renames, rows = column_renames(config), []
    for product in list(table.rows):
        listed = [each for each in product.objects(*names.VARIANTS) if _VARIANT_KEYS & set(map(column_key, each))]
        group = {column_key(names.GROUP[0]): own_id(product)} if own_id(product) else {}
        variants = (_variant_cells(row_of(each, product.line, table, renames)) for each in listed)
        rows += [product, *(Row(product.line, _stock_to_lend(product, cells) | cells | group) for cells in variants)]
    table.rows = rows


def _stock_to_lend(product: Row, variant: dict[str, str]) -> dict[str, str]:
    """The product's stock holds for a variant that states none."""
    has_its_own = any(key in variant for key in _STOCK_KEYS)
    return {} if has_its_own else {key: product.cells[key] for key in _STOCK_KEYS if key in product.cells}


def own_id(row: Row) -> str:
    return row.id(*names.ID, *names.SKU, *names.TITLE)


def _variant_cells(variant: Row) -> dict[str, str]:
    """Its own id is a variant's, and its own title is an option unless it has others."""
    cells = {key: cell for key, cell in variant.cells.items() if key not in _OF_THE_PRODUCT}
    has_options = any(map(is_choice, cells)) or variant.raw(*names.OPTIONS)
    if not has_options and (title := variant.text(*names.TITLE)):
        cells[column_key(names.OPTIONS[0])] = cell_of({"Title": title})
    if id := variant.raw(*names.ID):
        cells.setdefault(column_key(names.SKU[1]), id)
    return cells


def continued(rows: Sequence[Row], columns: Columns) -> Iterator[Row]:
    """A row with options but no title, id or group is a further variant of the product above it."""
    choices = [*(values for _, values in columns.options), *filter(is_choice, columns.traits.values())]
    lent_keys = [*_OF_THE_PRODUCT, *(column_key(name) for name, _ in columns.options)]
    lent_keys += map(column_key, (*names.GROUP, *names.STATUS))
    above = None
    for row in rows:
        if row.raw(*names.TITLE, *names.ID, *names.GROUP):
            above = row
        elif above and row.raw(*choices):
            lent = {key: above.cells[key] for key in lent_keys if key in above.cells}
            row = Row(row.line, {column_key(names.ID[0]): own_id(above), **lent, **row.cells})
        yield row


def options_in(row: Row, columns: Columns) -> Pairs:
    """Those that the table itself calls options. One cell may name several: `size|color` beside `M|Red`."""
    pairs = list(_listed_pairs(row, *names.OPTIONS))
    for names_column, values_column in columns.options:
        for name, cell in zip(row.text(names_column).split("|"), row.text(values_column).split("|"), strict=False):
            pairs += [(name.strip(), value) for value in _values(cell) if name.strip()]
    return tuple(pairs)


def traits_in(row: Row, columns: Columns) -> Pairs:
    """From a column each."""
    filled = filter(None, map(columns.traits.get, row.cells))
    return tuple((name, value) for name in filled for value in _column_values(row, name))


def specifications_in(row: Row, column: str) -> Pairs:
    return () if column in names.OPTIONS else tuple(_listed_pairs(row, column))


def _column_values(row: Row, name: str) -> Sequence[str]:
    if row.structure(name) is not None:
        return row.values(name)
    text = row.code(name) if is_choice(name) else _NEEDLESS_ZERO.sub("", row.text(name).removeprefix("'"))
    return [text] if len(text) > MAX_TRAIT_LENGTH and not is_choice(name) else _values(text)


def _values(text: str) -> Sequence[str]:
    return split_list(_NUMBER_WITH_A_COMMA.sub(r"\1\2\\,", text), ",;|")


def _listed_pairs(row: Row, *columns: str) -> Iterator[tuple[str, str]]:
    """From `{"Color": "Red"}`, `[{"name": "Color", "value": "Red"}]` or `color:red|size:M`."""
    structure = row.structure(*columns)
    listed: list[tuple[Any, Any]]
    if isinstance(structure, dict):
        listed = list(structure.items())
    elif structure is None:
        listed = [(pair.partition(":")[0], pair.partition(":")[2]) for pair in row.text(*columns).split("|")]
    else:
        visible = (each for each in row.objects(*columns) if each.get("visible") is not False)
        listed = [(_part(each, "name", "key"), _part(each, "value", "values", "options")) for each in visible]
    for name, value in listed:
        for text in map(cell_of, value if isinstance(value, list) else [value]):
            if text and cell_of(name) and not text.startswith(('{"', "[")):
                yield plain_line(cell_of(name)), plain_line(text)


def _part(pair: dict[str, Any], *keys: str) -> Any:
    return next((pair[key] for key in keys if key in pair), None)
