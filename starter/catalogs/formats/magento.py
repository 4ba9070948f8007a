"""The product CSV of Magento 2 and Adobe Commerce."""

from __future__ import annotations

import re
from collections.abc import Iterator

from ..config import Config
from ..privacy import held_back
from ..product import Pairs, Product, Variant
from ..records import NOT_PUBLISHED, Entry, why_unsold
from ..table import Row, Table, column_key
from ..text import plain_line, split_list
from ..values import Values
from .categories import Path, deepest_and_others
from .codes_and_weights import codes_in, other_codes
from .links import on_site
from .traits import attributes_and_options

PRICES = ("price", "special_price")
SALE_STARTS, SALE_ENDS = ("special_price_from_date", "special_from_date"), ("special_price_to_date", "special_to_date")
DAYS = (*SALE_STARTS, *SALE_ENDS, "created_at", "updated_at")  # The last two show how the export spells a day.
STATUS = ("product_online", "status")
IMAGE = ("base_image", "image", "small_image", "thumbnail_image")
BRAND = ("brand", "manufacturer", "marke", "hersteller", "marque", "fabricant")
CODES = ("ean", "upc", "gtin", "isbn", "mpn", "barcode")
COLUMNS = ("store_view_code", "attribute_set_code", "product_online", "additional_attributes", "is_in_stock")

_OWN_COLUMNS = ("color", "size", "material", "country_of_manufacture")  # attributes that may have a column each
_STOCK = ("is_in_stock", "qty", "manage_stock", "use_config_manage_stock", "allow_backorders")
_READ = (
    *(*COLUMNS, *PRICES, *SALE_STARTS, *SALE_ENDS, *IMAGE, *BRAND, *CODES, *_OWN_COLUMNS, *_STOCK, *STATUS),
    *("sku", "name", "product_type", "categories", "description", "short_description", "visibility", "url_key"),
    *("associated_skus", "configurable_variations", "configurable_variation_labels"),
)
# Blank, "Search", or "Catalog, Search", whose comma shows in any language. 3 and 4 are their codes.
_SEARCHABLE = re.compile("|search|suche|recherche|búsqueda|3|4|.+[,\uff0c\u3001].+")
_NEXT_PAIR = re.compile(r"[,;](?=\s*\w+=)")  # A value may hold a comma too.
_HOUSEKEEPING = ("has_options", "required_options")


def is_magento(table: Table) -> bool:
    return table.has("sku") and table.has("attribute_set_code", "configurable_variations", "product_online")


def read_magento(table: Table, config: Config) -> Iterator[Entry]:
    table.require("name")
    table.reads_only(*_READ)
    export = _Export(table, config)
    return map(export.entry, export.products)


class _Export:
    """The rows of one file by SKU. A configurable product's children are rows too, and are its variants."""

    def __init__(self, table: Table, config: Config) -> None:
        self._table, self._config = table, config
        self._values = Values(table, config, PRICES, DAYS)
        by_sku = table.rows_by("sku")
        # A further row for a SKU holds what one store view changes, such as its translation.
        self._rows = {sku: min(rows, key=lambda row: bool(row.raw("store_view_code"))) for sku, rows in by_sku.items()}
        if further := sum(map(len, by_sku.values())) - len(by_sku):
            table.notes.append(f"Each product is read in its default store view, so {further:,} rows were not used.")
        children = {sku for row in self._rows.values() for sku, _ in _variations(row)}
        self.products = [row for sku, row in self._rows.items() if sku not in children or _is_searchable(row)]

    def entry(self, row: Row) -> Entry:
        sold = self._sold_rows(row)
        enabled = [(each, chosen) for each, chosen in sold if not self._why_disabled(each) or each is row]
        choices = {name for _, chosen in enabled for name, _ in chosen}
        traits = [self._traits(row, each, chosen) for each, chosen in enabled]
        attributes, options = attributes_and_options(traits, choices)
        variants = [self._variant(row, each, own) for (each, _), own in zip(enabled, options, strict=True)]
        categories, further = deepest_and_others(_paths(row))
        product = Product(
            id=row.code("sku"),
            title=row.text("name"),
            description="\n".join(filter(None, map(row.paragraphs, ("short_description", "description")))),
            brand=next(filter(None, (_with_attributes(each).text(*BRAND) for each, _ in [(row, ()), *sold])), ""),
            categories=categories,
            tags=further,
            attributes=attributes,
            variants=tuple(variants),
            image=self._image(row) or next((variant.image for variant in variants if variant.image), ""),
            private=held_back((name for pairs in traits for name, _ in pairs if name not in choices), self._config),
        )
        withheld = self._why_disabled(row) or _why_hidden(row) or why_unsold(product)
        page = row.raw("url_key") and f"{row.text('url_key')}.html"
        count = 0 if _type(row) == "grouped" else len(sold)
        lines = [each.line for each, _ in sold]
        return Entry(product, row.line, count, withheld, page, last_line=max(lines, default=0), cells=row.cells)

    def _sold_rows(self, product: Row) -> list[tuple[Row, Pairs]]:
        """The rows that hold a product's prices, each with the options that choose it."""
        if _type(product) == "grouped":
            named: list[tuple[str, Pairs]] = [
                (member.partition("=")[0], ()) for member in split_list(product.text("associated_skus"), ",|")
            ]
        elif not (named := _variations(product)) and _type(product) != "configurable":
            return [(product, ())]
        for sku in (sku for sku, _ in named if sku not in self._rows):
            self._table.leave_out(product, f"a variant of {product.code('sku')!r} that is not in the file", sku)
        return [(self._rows[sku], chosen) for sku, chosen in named if sku in self._rows]

    def _traits(self, product: Row, sold: Row, chosen: Pairs) -> Pairs:
        """A variant's options, and then what its own row and its product's say besides."""
        traits = list(chosen)
        for row in (sold, product):
            stated = {column_key(name) for name, _ in traits}
            traits += [(_label(code, product), value) for code, value in _attributes(row, stated, product)]
        return tuple(traits)

    def _variant(self, product: Row, row: Row, options: Pairs) -> Variant:
        priced = row if row.raw("price") else product
        is_bundle = _type(product) == "bundle"  # whose price is its chosen parts', and whose special price is a share
        lower = None if is_bundle else self._values.price(priced, "special_price")
        price = self._values.price(priced, "price")
        is_stopped = row is not product and self._values.flag(product, "is_in_stock") is False  # with all its children
        return Variant(
            options=options,
            price=price or None if is_bundle else price,
            available=self._is_in_stock(row) and not is_stopped,
            sale=self._values.sale(priced, lower or None, SALE_STARTS, SALE_ENDS),
            id=row.code("sku"),
            image="" if row is product else self._image(row),
            codes=other_codes((*codes_in(_with_attributes(row), CODES), product.code("sku")), row.code("sku")),
        )

    def _is_in_stock(self, row: Row) -> bool:
        """Magento keeps `is_in_stock` up to date, so the quantity counts only where stock is surely managed."""
        values = self._values
        is_managed = values.flag(row, "manage_stock")
        if is_managed is False and values.flag(row, "use_config_manage_stock") is False:
            return True
        stated = values.flag(row, "is_in_stock")
        takes_backorders = row.code("allow_backorders") in ("1", "2")
        if stated is False or not row.raw("qty") or takes_backorders or (stated and not is_managed):
            return stated is not False
        return _type(row) == "bundle" or values.is_stocked(row, "qty")

    def _why_disabled(self, row: Row) -> str:
        state = row.code(*STATUS).casefold()
        if state in ("enabled", "2", "disabled"):
            return "" if state == "enabled" else NOT_PUBLISHED
        return self._values.why_unpublished(row, *STATUS)

    def _image(self, row: Row) -> str:
        path = row.text(*IMAGE).lstrip("/")
        in_media = on_site(self._config.address, f"media/catalog/product/{path}") if "." in path else ""
        return row.link(*IMAGE) or in_media


def _type(row: Row) -> str:
    return row.text("product_type").casefold()


def _is_searchable(row: Row) -> bool:
    return bool(_SEARCHABLE.fullmatch(row.code("visibility").casefold()))


def _why_hidden(row: Row) -> str:
    return "" if _is_searchable(row) else f"hidden from search (visibility is {row.text('visibility')})"


def _pairs(text: str) -> list[tuple[str, str]]:
    """Of `size=M,material="Wool"|"Nylon"`."""
    parts = (part.partition("=") for part in _NEXT_PAIR.split(text))
    return [(code.strip(), value.strip()) for code, _, value in parts if value.strip()]


def _variations(product: Row) -> list[tuple[str, Pairs]]:
    """Each child's SKU and options. Older exports name a child once for each option."""
    children: dict[str, Pairs] = {}
    for variation in product.text("configurable_variations").split("|"):
        pairs = dict(_pairs(variation))
        if sku := pairs.pop("sku", ""):
            chosen = ((_label(code, product), value) for code, value in pairs.items() if code != "default")
            children[sku] = (*children.get(sku, ()), *chosen)
    return list(children.items())


def _label(code: str, product: Row) -> str:
    """What the shop calls an attribute, or else its code as words."""
    labels = dict(_pairs(product.text("configurable_variation_labels")))
    return labels.get(code) or code.replace("_", " ").capitalize()


def _with_attributes(row: Row) -> Row:
    """The row with a cell for each of its additional attributes."""
    additional = {column_key(code): value.strip('"') for code, value in _pairs(row.raw("additional_attributes"))}
    return Row(row.line, {**additional, **row.cells})


def _attributes(row: Row, stated: set[str], product: Row) -> Iterator[tuple[str, str]]:
    """Codes and values, but for those that are read as something else or whose labels are `stated` already."""
    own = [(code, row.raw(code)) for code in _OWN_COLUMNS if row.raw(code)]
    for code, text in dict((*_pairs(row.raw("additional_attributes")), *own)).items():
        if code not in (*BRAND, *CODES, *_HOUSEKEEPING) and column_key(_label(code, product)) not in stated:
            yield from ((code, plain_line(_unquoted(value))) for value in split_list(text, "|"))


def _unquoted(value: str) -> str:
    """An export may enclose each value in quotation marks."""
    return value[1:-1].replace('""', '"') if len(value) > 1 and value[0] == value[-1] == '"' else value


def _paths(row: Row) -> list[Path]:
    """Each starts at a store's root category, which shoppers never see. A comma in a name has a space after it."""
    paths = [split_list(path, "/") for path in re.split(r",(?! )|\|", row.text("categories"))]
    roots = {"Default Category", *(path[0] for path in paths if len(path) > 1)}
    return [path[1:] if path and path[0] in roots else path for path in paths]
