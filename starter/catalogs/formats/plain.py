"""Any table with obvious column names."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from copy import copy

from ...errors import InputError
from ..accents import unaccented
from ..config import Config
from ..ordinary import is_bookkeeping
from ..privacy import held_back, is_named
from ..product import Pairs, Product, Sale, Variant
from ..records import NO_TITLE, NOT_PUBLISHED, SOLD_OUT, Entry
from ..table import Row, Table, column_key
from ..values import Values, currency_in, flag_in
from . import plain_columns as names
from .categories import Path, category_path, further_steps, paths_in
from .codes_and_weights import Weights, codes_in
from .fusing import are_departments, products_among
from .items import Item, entry
from .links import on_site, shopify_cart_from
from .plain_columns import COLUMNS, columns_of, price_columns, use_standard_names
from .plain_rows import continued, options_in, own_id, specifications_in, spread_variants, traits_in
from .plain_translations import TRANSLATED_COLUMNS, english_names
from .ratings import rating_in
from .traits import is_brand
from .unsupported import other_platform

HEADERS = (*COLUMNS, *TRANSLATED_COLUMNS)

# What a column of status may say, besides yes and no.
_OPEN = {
    *("active", "published", "publish", "live", "enabled", "visible", "public", "online", "onsale", "new"),
    *("search", "catalog", "instock", "available", "lowstock", "preorder", "backorder", "onbackorder"),
    *("aktiv", "veroffentlicht", "sichtbar", "verfugbar", "lieferbar", "auflager", "vorratig", "neu"),
    *("actif", "publie", "enligne", "disponible", "enstock", "nouveau"),
}
_EMPTY = {"outofstock", "soldout", "ausverkauft", "nichtvorratig", "epuise", "rupturedestock", "enrupture"}
_WITHDRAWN = {
    *("discontinued", "draft", "archived", "inactive", "hidden", "private", "disabled", "unpublished", "pending"),
    *("entwurf", "archiviert", "inaktiv", "versteckt", "privat", "deaktiviert"),
    *("brouillon", "archive", "inactif", "masque", "prive", "desactive"),
}
# A "Type" may say how the platform sells a product, and not what it is.
_WAYS_TO_SELL = {"physical", "simple", "variable", "configurable"}


def read_plain(table: Table, config: Config) -> Iterator[Entry]:
    platform = other_platform(table)
    spread_variants(table, config)
    as_written = copy(table)
    use_standard_names(table)
    table.rename(english_names(table, config))
    if not table.has(*names.TITLE):
        raise InputError(platform, table.path) if platform else as_written.lacks(names.TITLE[0])
    if platform:
        table.warnings.append(f"{platform} It was read as a plain table, so its variants and stock may be wrong.")
    table.note_rounded(*names.ID, *names.SKU, *names.GROUP)
    reader = _RowReader(table, config)
    items = reader.items()
    if table.present(*names.GROUP) == ["Group"] and are_departments(items):
        table.notes.append("The column 'Group' joins different products, so it is read as their category.")
        items = [_with_group_as_category(item) for item in items]
    for id, group in products_among(items, table).items():
        titled = any(item.product.title for item in group)
        yield entry(id, group) if titled else entry(id, group)._replace(withheld=NO_TITLE)


def _group(row: Row) -> str:
    """Databases write 0 for no parent."""
    group = row.id(*names.GROUP)
    return "" if group == "0" else group


def _with_group_as_category(item: Item) -> Item:
    categories = category_path(item.group, ">".join(item.product.categories))
    return item._replace(product=item.product._replace(categories=categories), group="")


class _RowReader:
    def __init__(self, table: Table, config: Config) -> None:
        self._table, self._config = table, config
        self._values = Values(table, config, (*names.PRICE, *price_columns(table), *names.SALE_PRICE))
        self._weights = Weights(table, self._values)
        self._columns = columns_of(table, config, self._weights.columns)
        self._statuses = table.present(*names.STATUS, *names.OTHER_STATUS)
        self._denials = dict.fromkeys(table.present(*names.WITHDRAWN), NOT_PUBLISHED)
        self._denials |= dict.fromkeys(table.present(*names.NONE_LEFT), SOLD_OUT)
        self._stock = table.present(*names.STOCK, *names.OTHER_STOCK)

    def items(self) -> list[Item]:
        items = []
        for row in continued(self._table.rows, self._columns):
            if own_id(row) or _group(row):
                items.append(self._item(row))
            else:
                self._table.leave_out(row, "no id or title")
        return items

    def _item(self, row: Row) -> Item:
        columns = self._columns
        listed = [(pair, column) for column in columns.specifications for pair in specifications_in(row, column)]
        said = {key: [value for (name, value), _ in listed if _key(name) == key] for key in ("brand", "category")}
        listed = [(pair, column) for pair, column in listed if _key(pair[0]) not in said]
        traits, options = traits_in(row, columns), options_in(row, columns)
        doubtful = (pair for pair in options if is_bookkeeping(pair[0]))
        unmarked = (*traits, *doubtful, *(pair for pair, column in listed if not is_named(column, self._config)))
        variant = self._variant(row, _distinct((*options, *traits, *(pair for pair, _ in listed))))
        categories, further = _categories(row, said["category"])
        product = Product(
            id=own_id(row),
            title=row.text(*names.TITLE),
            description=row.paragraphs(*(name for name in names.DESCRIPTION if name not in columns.specifications)),
            brand=row.text(*names.BRAND) or "".join(said["brand"][:1]),
            categories=categories,
            tags=tuple(dict.fromkeys((*row.values(*names.TAGS, separators=",;|"), *further))),
            variants=(variant,),
            image=variant.image,
            link=variant.link,
            currency=self._currency(row),
            popularity=self._values.count(row, *columns.popularity),
            rating=rating_in(row, columns.ratings),
            private=held_back((name for name, _ in unmarked), self._config),
        )
        return Item(product, row, _group(row), self._why_withheld(row))

    def _currency(self, row: Row) -> str:
        texts = (f"{row.text('Currency').upper()}1", row.text(*self._columns.prices), row.text(*names.SALE_PRICE))
        return next(filter(None, map(currency_in, texts)), currency_in(f"{self._columns.currency.upper()}1"))

    def _variant(self, row: Row, traits: Pairs) -> Variant:
        values = self._values
        price, lower = values.price(row, *self._columns.prices), values.price(row, *names.SALE_PRICE)
        is_on_sale = flag_in(row.code(*names.ON_SALE)) is not False
        former_price = values.former_price(row, *names.FORMER_PRICE)
        image, link = row.link(*names.IMAGE), self._link(row, names.LINK)
        return Variant(
            options=traits,
            price=lower if price is None else price,
            sale=Sale(lower) if lower and is_on_sale else None,  # A spreadsheet's 0 means no sale.
            id=row.id(*names.SKU, *names.ID),
            image=image,
            link=link,
            codes=codes_in(row, self._columns.codes),
            grams=self._weights.grams(row),
            former_price=None if former_price == price else former_price,
            cart=self._link(row, names.CART) or shopify_cart_from(link, image),
        )

    def _link(self, row: Row, columns: Sequence[str]) -> str:
        """A whole link, or one that starts with "/" and so lies under the shop's address."""
        text = row.text(*columns)
        return on_site(self._config.address, text) if re.match("/(?!/)", text) else row.link(*columns)

    def _why_withheld(self, row: Row) -> str:
        """A status may say "sold out", and a column of stock "hidden". Shoppers are told only of what is sold out."""
        reasons = [self._why_closed(row, name) for name in self._statuses if row.raw(name)]
        reasons += [reason for name, reason in self._denials.items() if flag_in(row.code(name))]
        if unaccented(column_key(row.raw(*self._stock))) in _WITHDRAWN:
            return NOT_PUBLISHED
        stock = row.code(*self._stock)
        is_an_idle_count = stock.lstrip("-").isdecimal() and flag_in(row.code(*names.TRACKS_STOCK)) is False
        if stock and not is_an_idle_count and not self._values.is_stocked(row, *self._stock):
            reasons.append(SOLD_OUT)
        return min(filter(None, reasons), key=lambda reason: reason == SOLD_OUT, default="")

    def _why_closed(self, row: Row, name: str) -> str:
        word = unaccented(column_key(row.code(name)))
        if word in _OPEN or (word.isdecimal() and self._values.is_stocked(row, name)):
            return ""
        if word in _EMPTY:
            return SOLD_OUT
        return NOT_PUBLISHED if word in {*_WITHDRAWN, "unavailable"} else self._values.why_unpublished(row, name)


def _key(specification: str) -> str:
    return "brand" if is_brand(specification) else column_key(specification)


def _distinct(traits: Pairs) -> Pairs:
    """A column and a specification may say the same, under names that differ in case."""
    first: dict[tuple[str, str], tuple[str, str]] = {}
    for name, value in traits:
        first.setdefault((column_key(name), value), (name, value))
    return tuple(first.values())


def _categories(row: Row, among_specifications: Sequence[str]) -> tuple[Path, Path]:
    """The path, and the steps of any others. A JSON list is one path, from its root, unless its items are paths."""
    own = "" if column_key(row.raw(*names.TYPE)) in _WAYS_TO_SELL else row.text(*names.TYPE)
    text = row.text(*names.CATEGORY) or " > ".join(among_specifications)
    if isinstance(row.structure(*names.CATEGORY), list):
        steps = row.values(*names.CATEGORY)
        text = (", " if any(">" in step for step in steps) else " > ").join(steps)
    (first, *others), (first_own, *other_own) = paths_in(text), paths_in(own)
    main = category_path(first, first_own)
    return main, further_steps(main, [category_path(path, "") for path in (*others, *other_own)])
