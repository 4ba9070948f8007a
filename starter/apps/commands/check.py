"""`whittle check`: what was read from an export, what shoppers will see of it, and what was left out."""

from __future__ import annotations

import argparse
import json
from collections import Counter
from collections.abc import Iterator
from datetime import date
from textwrap import wrap
from typing import Any

from ...catalogs.clicks import read_clicks, warnings_on_clicks
from ...catalogs.product import Product
from ...catalogs.shop import Shop, read_shop
from ...language.known import language_for
from ...shop.stock.facets import Facets
from ..options import add_shop_arguments, config_from, today_from
from ..terminal import printable
from .check_language import language_report, language_warnings

LISTED = 10  # of each kind, unless --all is given
NAMES_LISTED, WIDTH = 40, 110
STANDARD_FIELDS = "Titles, descriptions, brands, categories, tags, prices, pictures and what is in stock"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_shop_arguments(parser)
    parser.add_argument("--all", action="store_true", help=f"list every row and group, not the first {LISTED}")
    parser.add_argument("--json", action="store_true", help="print JSON, with every row and group")


def run(args: argparse.Namespace) -> None:
    today = today_from(args)
    config = config_from(args)
    shop = read_shop(args.catalog, config, today)
    report = report_on(shop, today, config.language)
    if config.clicks:
        on_offer = {product.id for product in shop.products}
        report["warnings"] += warnings_on_clicks(read_clicks(config.clicks, config), on_offer.__contains__)
    if args.json:
        print(json.dumps(report, indent=2))
    else:
        print(*map(printable, _lines(report, None if args.all else LISTED)), sep="\n")


def report_on(shop: Shop, today: date, language: str = "") -> dict[str, Any]:
    groups: dict[object, list[str]] = {}
    facets = Facets(language_for(language))
    of_language = language_report(shop.products, language)
    for product in shop.products:
        groups.setdefault(_answers(product.public(), facets, today), []).append(product.id)
    return {
        "format": shop.format,
        "products": shop.product_count,
        "variants": shop.variant_count,
        "on_offer": len(shop.products),
        "warnings": [*shop.summary.warnings, *language_warnings(of_language)],
        "language": of_language,
        "notes": list(shop.notes),
        **_disclosure(shop),
        "unreadable": [cell._asdict() for cell in shop.unreadable],
        "left_out": [row._asdict() for row in shop.left_out],
        "indistinguishable": sorted(
            (sorted(ids) for ids in groups.values() if len(ids) > 1), key=lambda g: (-len(g), g)
        ),
    }


def _disclosure(shop: Shop) -> dict[str, list[str]]:
    """The attributes and options that shoppers will see, commonest first, and all that is kept from them."""
    shown = Counter(name for product in shop.products for name in product.public().trait_names())
    names: list[str] = []
    tags: set[str] = set()
    for product in (product for product in shop.products if product.private):
        traits = product.trait_names()
        names += [name for name in product.private if name in traits]
        tags.update(set(product.tags).intersection(product.private))
    return {
        "shown": [name for name, _ in shown.most_common()],
        "held_back": list(dict.fromkeys((*names, *shop.unread))),
        "held_back_tags": sorted(tags),
    }


def _answers(product: Product, facets: Facets, today: date) -> frozenset[object]:
    """Every way in which someone who wants this product could answer the questions."""
    offered = (variant for variant in product.variants if variant.available)
    return frozenset((variant.price_on(today), facets.answers(product, variant)) for variant in offered)


def _lines(report: dict[str, Any], most: int | None) -> Iterator[str]:
    yield "Read as {format}: {products:,} products, {variants:,} variants, {on_offer:,} products on offer.".format(
        **report
    )
    yield from (f"WARNING: {warning}" for warning in report["warnings"])
    yield from (f"Note: {note}" for note in report["notes"])
    yield ""
    yield from _names("Shoppers will see", [STANDARD_FIELDS, *report["shown"]], most)
    yield from _names('Held back, unless you name them under "attributes" in the settings', report["held_back"], most)
    yield from _names("Tags held back", report["held_back_tags"], most)
    cells = ["line {line}: {column}: {cause}".format(**cell) for cell in report["unreadable"]]
    yield from _section("Cells that cannot be read", cells, most)
    rows = [f"line {row['line']}: {row['id'] or 'a row'}: {row['reason']}" for row in report["left_out"]]
    yield from _section("Left out", rows, most)
    groups = [", ".join(ids) for ids in report["indistinguishable"]]
    yield from _section("Groups that no question can tell apart (same type, brand, options and price)", groups, most)


def _names(heading: str, names: list[str], most: int | None) -> Iterator[str]:
    listed = names[: most and NAMES_LISTED]
    more = [f"and {len(names) - len(listed):,} more, which --all lists"] if len(listed) < len(names) else []
    if names:
        yield f"{heading}:"
        yield from wrap("; ".join(listed + more), WIDTH, initial_indent="  ", subsequent_indent="  ")


def _section(heading: str, rows: list[str], most: int | None) -> Iterator[str]:
    if rows:
        yield from ("", f"{heading}: {len(rows):,}", *(f"  {row}" for row in rows[:most]))
    if most and len(rows) > most:
        yield f"  and {len(rows) - most:,} more; --all lists them"
