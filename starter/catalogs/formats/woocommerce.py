"""WooCommerce's product CSV."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ...errors import InputError
from ..config import Config
from ..privacy import held_back, is_named
from ..product import ALSO_BY, Pairs, Product, Variant
from ..records import NO_PRICE, NO_TITLE, NOT_PUBLISHED, NOTHING_TO_BUY, SOLD_OUT, Entry
from ..sales import POPULARITY, product_popularity
from ..table import JSON, JSON_LINES, Row, Table, mapping_text
from ..text import plain_text, split_list
from ..values import Values
from .categories import category_path, deepest_and_others
from .codes_and_weights import Weights, codes_in, other_codes
from .links import Links, woocommerce_cart, woocommerce_page, woocommerce_selection
from .traits import attributes_and_options, is_brand, plain_name
from .woocommerce_headers import english_headers
from .woocommerce_translations import TRANSLATED_COLUMNS, english_names

PRICES = ("Regular price", "Sale price")
SALE_DAYS = ("Date sale price starts", "Date sale price ends")
VISIBILITY = ("Visibility in catalog", "Visibility in catalogue")
CODES = ("SKU", "GTIN, UPC, EAN, or ISBN", "GTIN", "EAN", "UPC", "ISBN", "MPN")
COLUMNS = ("ID", "Type", "SKU", "Name", "Published", "In stock?", "Parent", *VISIBILITY, *PRICES, *SALE_DAYS)
HEADERS = (*COLUMNS, *TRANSLATED_COLUMNS)

_TYPES = {"simple", "variable", "variation", "grouped", "external"}
_UNPUBLISHED = {"0": "private", "-1": "a draft", "2": "pending review"}
_ROWS_TO_RECOGNISE = 20
_LIMITS = ("Published", VISIBILITY[0], "In stock?")  # Without one of these, too much is on offer.
_READ = (
    *(*COLUMNS, *CODES, *POPULARITY, "Meta: total_sales", "Short description", "Description", "Categories", "Tags"),
    *("Images", "Brands", "Brand", "Grouped products", "External URL"),
)
_SHIELD = re.compile(r"^'(?=[=+@-])")  # The export adds it, so that no spreadsheet takes the cell for a formula.


def is_woocommerce(table: Table) -> bool:
    """Headers are translated, but types are not: a column of them gives the format away in any language."""
    if table.kind in (JSON, JSON_LINES) and not table.has("Published"):  # Its APIs give plain objects.
        return False
    table = replace(table, rows=table.rows[:_ROWS_TO_RECOGNISE])
    table.rename(english_names(table))
    rows = table.rows
    columns = ["Type"] if table.has("Type") else list(table.headers)[:2]
    has_types = any(2 * sum(bool(_types(row, column) & _TYPES) for row in rows) > len(rows) for column in columns)
    marks = sum(map(table.has, ("Regular price", "Published", "Attribute 1 value(s)", "Is featured?", *VISIBILITY)))
    return bool(has_types and not table.has("Price")) or (marks > 1 and not table.has("Title", "Titel", "Titre"))


def read_woocommerce(table: Table, config: Config) -> Iterator[Entry]:
    table.rename(english_names(table))
    _check_headers(table, config)
    for *names, assumed in (("Published", "published"), (*VISIBILITY, "visible"), ("In stock?", "Stock", "in stock")):
        if not table.has(*names):
            table.notes.append(f"The export has no {names[0]!r} column, so every product is taken to be {assumed}.")
    export = _Export(table, Values(table, config, PRICES, SALE_DAYS), config)
    return map(export.entry, export.products)


def _check_headers(table: Table, config: Config) -> None:
    """Where a translated export lacks a column, offer the whole mapping."""
    has_variations = any("variation" in _types(row, column) for row in table.rows for column in list(table.headers)[:2])
    needed = [("Name",), PRICES, *([("Type",), ("Parent",)] if has_variations else [])]
    lacking = [names for names in needed if not table.has(*names)]
    missed = english_headers(table) if lacking or config.columns else {}
    mapping = mapping_text({header: name or None for header, name in config.columns} | missed)
    if lacking and lacking[0][0] in missed.values():
        cause = f"this WooCommerce export has no {lacking[0][0]!r} column, as its headers are translated"
        raise InputError(f"{cause}; put this in a settings file: {mapping}", table.path, table.header_line)
    for names in lacking:
        table.require(*names)
    if limits := [name for name in _LIMITS if name in missed.values()]:
        table.warnings.append(f"The column {limits[0]!r} is not mapped, so its limit is ignored. Use: {mapping}")


class _Export:
    """The rows of one file, with the references between them resolved."""

    def __init__(self, table: Table, values: Values, config: Config) -> None:
        self._table, self._values, self._config, self._address = table, values, config, config.address
        self._weights = Weights(table, values)
        numbers = (re.fullmatch(r"attribute(\d+)name", key) for key in table.headers)
        self._attribute_columns = [(f"Attribute {n[1]} name", f"Attribute {n[1]} value(s)") for n in numbers if n]
        of_attributes = (header for key, header in table.headers.items() if re.match(r"attribute\d", key))
        table.reads_only(*_READ, *self._weights.columns, *of_attributes)
        self._rows = {name: row for row in reversed(table.rows) for name in _references(row)}
        self._variations: dict[str, list[Row]] = defaultdict(list)  # by the parent's id
        self.products: list[Row] = []
        parents = {name: row for row in reversed(table.rows) if not _is_variation(row) for name in _references(row)}
        first_lines: dict[str, int] = {}
        for row in table.rows:
            if _is_variation(row):
                self._adopt(row, parents.get(row.code("Parent")))
            elif not _id(row):
                table.leave_out(row, "no ID, SKU or name")
            elif first_lines.setdefault(_id(row), row.line) != row.line:
                table.leave_out(row, f"the same product as line {first_lines[_id(row)]}", _id(row))
            else:
                self.products.append(row)

    def _adopt(self, variation: Row, parent: Row | None) -> None:
        if parent:
            self._variations[_id(parent)].append(variation)
        else:
            reason = f"a variation whose parent {variation.code('Parent')!r} is not in the file"
            self._table.leave_out(variation, reason, _id(variation))

    def entry(self, row: Row) -> Entry:
        sold = self._sold_rows(row)
        attributes, variants = self._attributes_and_variants(row)
        if "grouped" in _types(row):
            variants = self._member_variants(row)
        categories, further = deepest_and_others(category_path(path, "") for path in _list(row, "Categories"))
        private = self._private(row)
        of_brands = [pair for pair in attributes if is_brand(pair[0]) and pair[0] not in private]
        brand, *other_brands = _brands(row) or [value for _, value in of_brands] or [""]
        attributes = tuple(pair for pair in attributes if pair not in of_brands)
        product = Product(
            id=_id(row),
            title=_text(row, "Name"),
            description=_description(row),
            brand=brand,
            categories=categories,
            tags=tuple(dict.fromkeys((*_list(row, "Tags"), *further))),
            attributes=(*attributes, *((ALSO_BY, other) for other in other_brands)),
            variants=variants,
            image=row.link("Images"),
            link=row.link("External URL"),
            popularity=self._popularity(row, sold),
            private=private,
        )
        page = woocommerce_page(row.code("ID"))
        aliases = (row.code("SKU"), *(each.code("ID") for each in sold))
        last_line = max((each.line for each in sold), default=0)
        return Entry(
            product, row.line, len(sold), self._why_withheld(row, variants), page, aliases, last_line, row.cells
        )

    def _private(self, product: Row) -> tuple[str, ...]:
        """An attribute is public if it is marked as visible, or if variations are chosen by it."""
        private: list[str] = []
        for row in (product, *self._members(product)):
            chosen_by = {
                _text(each, name) for each in self._variations.get(_id(row), ()) for name, _ in self._attribute_columns
            }
            for column, _ in self._attribute_columns:
                name, is_visible = _text(row, column), self._values.flag(row, column.replace("name", "visible"))
                if name and not is_visible and name not in chosen_by and not is_named(name, self._config):
                    private += [name, plain_name(name)] if is_visible is False else held_back([name], self._config)
        return tuple(dict.fromkeys(private))

    def _popularity(self, row: Row, sold: Sequence[Row]) -> float | None:
        own, *variations = (self._values.count(each, *POPULARITY, "Meta: total_sales") for each in (row, *sold))
        return product_popularity(variations) if own is None else own

    def _sold_rows(self, row: Row) -> list[Row]:
        """The rows that hold a product's prices."""
        if "grouped" in _types(row):
            return []
        return self._variations.get(_id(row)) or ([] if "variable" in _types(row) else [row])

    def _members(self, group: Row) -> list[Row]:
        """Those that are published."""
        members = filter(None, map(self._rows.get, split_list(group.code("Grouped products"))))
        return [member for member in members if not self._why_unpublished(member)]

    def _member_variants(self, group: Row) -> tuple[Variant, ...]:
        """A grouped product sells what its published members sell, on its own page."""
        variants = (variant for member in self._members(group) for variant in self._attributes_and_variants(member)[1])
        codes = codes_in(group, CODES)
        return tuple(
            variant._replace(codes=other_codes(variant.codes + codes, variant.id), link="", cart="")
            for variant in variants
        )

    def _attributes_and_variants(self, product: Row) -> tuple[Pairs, tuple[Variant, ...]]:
        """An attribute that lists several values offers a choice, even where no variation tells them apart."""
        counts = Counter(name for name, _ in self._traits(product, product))
        choices = [name for name, count in counts.items() if count > 1]
        sold = self._sold_rows(product)
        attributes, options = attributes_and_options([self._traits(product, row) for row in sold], choices)
        return attributes, tuple(self._variant(product, row, own) for row, own in zip(sold, options, strict=True))

    def _traits(self, product: Row, sold: Row) -> Pairs:
        """What a variation leaves blank, it has in any of its parent's values."""
        traits = {
            _text(row, name): _list(row, values)
            for row in (product, sold)
            for name, values in self._attribute_columns
            if row.raw(name) and row.raw(values)
        }
        return tuple((name, value) for name, values in traits.items() for value in values)

    def _variant(self, product: Row, row: Row, options: Pairs) -> Variant:
        price, lower = (self._values.price(row, name) for name in PRICES)
        sale = self._values.sale(row, lower, SALE_DAYS[:1], SALE_DAYS[1:])
        price = price if row.raw(PRICES[0]) else lower
        available = price is not None and self._is_in_stock(row) and not self._why_unpublished(row)
        image = row.link("Images") if _is_variation(row) else ""
        id = row.code("SKU", "ID")
        codes = other_codes(codes_in(row, CODES) + codes_in(product, CODES), id)
        grams = self._weights.grams(row) or self._weights.grams(product)
        links = self._links(product, row)
        return Variant(options, price, available, sale, id, image, links.link, codes, grams, cart=links.cart)

    def _links(self, product: Row, row: Row) -> Links:
        """A link chooses a shop-wide attribute by slugs that the export lacks, so only the product's own are chosen."""
        cart = woocommerce_cart(self._address, row.code("ID"))
        if not _is_variation(row):
            return Links(cart=cart if "simple" in _types(row) else "")
        own = tuple(
            (row.text(name), value)
            for name, values in self._attribute_columns
            if row.code(name.replace("name", "global")) == "0"
            for value in _list(row, values)[:1]
        )
        link = woocommerce_selection(self._address, product.code("ID"), own)
        return Links(link, "" if self._leaves_a_choice(product, row) else cart)

    def _leaves_a_choice(self, product: Row, variation: Row) -> bool:
        """Whether it has "any" value of some attribute, which the cart refuses until the shopper picks one."""
        has_a_blank = any(variation.raw(name) and not variation.raw(values) for name, values in self._attribute_columns)
        names = [name for name, _ in self._traits(product, variation)]
        return has_a_blank or len(set(names)) < len(names)

    def _is_in_stock(self, row: Row) -> bool:
        """An export that lacks the column may still have the counts."""
        if self._table.has("In stock?"):
            return self._values.is_stocked(row, "In stock?")
        return not row.raw("Stock") or self._values.is_stocked(row, "Stock")

    def _why_unpublished(self, row: Row) -> str:
        if state := _UNPUBLISHED.get(row.code("Published")):
            return state
        if self._table.has("Published") and not row.raw("Published"):
            return NOT_PUBLISHED
        return self._values.why_unpublished(row, "Published")

    def _why_withheld(self, row: Row, variants: Sequence[Variant]) -> str:
        visibility = row.text(*VISIBILITY).casefold()
        if unpublished := self._why_unpublished(row):
            return unpublished
        if visibility not in ("", "visible", "search"):
            return f"hidden from search (visibility is {visibility})"
        if not row.raw("Name"):
            return NO_TITLE
        if not variants or all(map(self._why_unpublished, self._sold_rows(row) or [row])):
            return NOTHING_TO_BUY
        if all(variant.price is None for variant in variants):
            return NO_PRICE
        return "" if any(variant.available for variant in variants) else SOLD_OUT


def _types(row: Row, column: str = "Type") -> set[str]:
    return {name.strip() for name in row.raw(column).casefold().split(",")}


def _text(row: Row, name: str) -> str:
    return _SHIELD.sub("", row.text(name))


def _list(row: Row, name: str) -> tuple[str, ...]:
    return split_list(_text(row, name))


def _brands(row: Row) -> list[str]:
    """Brands nest as categories do, and the last step names one."""
    paths = _list(row, "Brands") or _list(row, "Brand")
    return [path.split(">")[-1].strip() for path in paths]


def _is_variation(row: Row) -> bool:
    return "variation" in _types(row)


def _id(row: Row) -> str:
    return row.code("ID", "SKU", "Name")


def _references(row: Row) -> Iterator[str]:
    """The names by which other rows may point to this one."""
    if row.raw("ID"):
        yield f"id:{row.code('ID')}"
    if row.raw("SKU"):
        yield row.code("SKU")


def _description(row: Row) -> str:
    r"""The export writes a line break as `\n`, and those two characters as `\\n`. WordPress shows every break."""
    markup = "<br>".join(_SHIELD.sub("", row.raw(name)) for name in ("Short description", "Description"))
    markup = re.sub(r"(?<!\\)\\n|\n", "<br>", markup).replace("\\\\n", "\\n")
    return "\n".join(dict.fromkeys(plain_text(markup).splitlines()))
