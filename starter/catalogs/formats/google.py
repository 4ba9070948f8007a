"""Google Merchant Center's product data, from an XML feed or a table."""

from __future__ import annotations

import re
from collections.abc import Iterator
from urllib.parse import quote

from ..cells import cell_of, is_rounded, structure_in
from ..config import Config
from ..product import Pairs, Product, Sale, Variant
from ..records import SOLD_OUT, Entry
from ..sales import POPULARITY
from ..table import XML, Row, Table, column_key
from ..text import plain_line, plain_text, split_list
from ..values import Values, currency_in
from .categories import category_path, further_steps, paths_in
from .codes_and_weights import Weights, codes_in
from .items import Item, entry, grouped
from .links import shopify_cart_from

PRICES = ("price", "sale_price")
SALE_DAYS = "sale_price_effective_date"
EXPIRY = "expiration_date"
CODES = ("gtin", "mpn")
COLUMNS = ("id", "title", "description", "link", "image_link", "availability", "item_group_id", *PRICES)

_ON_OFFER = ("instock", "preorder", "backorder")
_TRAITS = ("Color", "Colour", "Size", "Gender", "Age group", "Material", "Pattern", "Condition", "Size type")
_DESCRIPTIONS = ("description", "summary", "content")
_READ = (
    *(*COLUMNS, *CODES, *_TRAITS, *_DESCRIPTIONS, *POPULARITY, SALE_DAYS, EXPIRY, "brand", "checkout_link_template"),
    *("structured_title", "structured_description", "product_highlight", "product_detail"),
    *("product_type", "google_product_category"),
)
_SOURCE_TYPE = re.compile(r"^(?:default|trained_algorithmic_media)?:")
_QUOTED = re.compile(r'"([^"]*)"')
_PART = r'"[^"]*"|[^:,]*'
_DETAIL = re.compile(rf'(?:^|,) ?(?:{_PART}):({_PART}):("[^"]*"|[^,]*)')


def is_xml_feed(table: Table) -> bool:
    return table.kind == XML


def is_google(table: Table) -> bool:
    """Google's own column names and words for stock, and none of the columns that it lacks but a plain CSV has."""
    marks = ("structured_title", "image_link", "item_group_id", "google_product_category")
    states = (column_key(row.raw("availability")) for row in table.rows)
    speaks_google = (
        table.has("id")
        and table.has("title", "structured_title")
        and any(s in (*_ON_OFFER, "outofstock") for s in states)
    )
    return speaks_google and table.has(*marks) and not table.has("category", "type", "tags")


def read_google(table: Table, config: Config) -> Iterator[Entry]:
    table.require("id")
    table.require("availability")
    values = Values(table, config, PRICES, [EXPIRY])
    weights = Weights(table, values)
    table.reads_only(*_READ, *weights.columns)
    table.note_rounded("id", "item_group_id")
    items = []
    for row in table.rows:
        if not row.raw("id"):
            table.leave_out(row, "no id")
            continue
        items.append(Item(_product(row, values, weights), row, _group(row), _why_withheld(row, values, table)))
        if not items[-1].product.title:
            table.notes.append(f"Item {row.code('id')!r} on line {row.line} has no title.")
    return (entry(id, group) for id, group in grouped(items).items())


def _group(row: Row) -> str:
    """Where a spreadsheet has rounded the group's id, the page that its items link to still shows it."""
    if is_rounded(row.raw("item_group_id")):
        return row.link("link").partition("?")[0]
    return row.code("item_group_id")


def _product(row: Row, values: Values, weights: Weights) -> Product:
    image, link = row.link("image_link"), row.link("link")
    title = row.text("title") or plain_line(_content(row, "structured_title"))
    id = row.id("id") or link or title
    variant = Variant(_traits(row), values.price(row, "price"), True, _sale(row, values), id, image, link)
    first, *others = [path for text in row.raw("product_type").split("\n") for path in paths_in(plain_line(text))]
    categories = category_path(row.text("google_product_category"), first)
    return Product(
        id=id,
        title=title,
        description=_description(row),
        brand=row.text("brand"),
        categories=categories,
        tags=further_steps(categories, [category_path("", path) for path in others]),
        variants=(variant._replace(codes=codes_in(row, CODES), grams=weights.grams(row), cart=_cart(row)),),
        image=image,
        link=link,
        currency=currency_in(row.text("price")),
        popularity=values.count(row, *POPULARITY),
    )


def _description(row: Row) -> str:
    """With a line for each highlight. In a text feed, commas part the highlights of one cell."""
    text = row.paragraphs(*_DESCRIPTIONS) or plain_text(_content(row, "structured_description"))
    cell = row.raw("product_highlight")
    highlights = _QUOTED.findall(cell) if cell.startswith('"') else cell.split("\n")
    return "\n".join(filter(None, (text, *map(plain_line, highlights))))


def _content(row: Row, name: str) -> str:
    """A structured title or description: in XML its `content`, and in a text feed `default:"the text"`."""
    if isinstance(parts := row.structure(name), dict):
        return cell_of(parts.get("content"))
    return _SOURCE_TYPE.sub("", row.raw(name)).strip('"')


def _traits(row: Row) -> Pairs:
    """An item in "Black/Red" has two colours, but "S/M" is one size."""
    own = (
        (name, value)
        for name in _TRAITS
        if row.raw(name)
        for value in ((row.text(name),) if name == "Size" else split_list(row.text(name), "/"))
    )
    details = ((plain_line(name), plain_line(value)) for name, value in _details(row))
    return tuple(dict.fromkeys((*own, *filter(all, details))))


def _details(row: Row) -> Iterator[tuple[str, str]]:
    """Google shows them to shoppers. A text feed writes each as `section:name:value`, with commas between."""
    for line in row.raw("product_detail").split("\n"):
        if isinstance(parts := structure_in(line), dict):
            yield cell_of(parts.get("attribute_name")), cell_of(parts.get("attribute_value"))
        else:
            yield from ((name.strip('" '), value.strip('" ')) for name, value in _DETAIL.findall(line))


def _cart(row: Row) -> str:
    """Google puts the item's id in place of `{id}`."""
    given = row.link("checkout_link_template").replace("{id}", quote(row.code("id"), safe=""))
    return given or shopify_cart_from(row.link("link"), row.link("image_link"))


def _sale(row: Row, values: Values) -> Sale | None:
    days = re.split(r"\s*/\s*", row.text(SALE_DAYS) or "/")
    price = values.price(row, "sale_price")
    if price is not None and len(days) != 2:
        values.note(row, [SALE_DAYS], "is not a range such as 2030-01-01/2030-01-31")
        return None
    return values.sale_between(row, price, *(([SALE_DAYS], day) for day in days))


def _why_withheld(row: Row, values: Values, table: Table) -> str:
    if last_day := values.day(row, [EXPIRY], row.code(EXPIRY)):
        table.expiries.add(last_day)
        if last_day < table.today:
            return f"expired on {last_day}"
    availability = row.text("availability")
    if column_key(availability) in _ON_OFFER:
        return ""
    return SOLD_OUT if column_key(availability) == "outofstock" else f"availability is {availability or 'not given'}"
