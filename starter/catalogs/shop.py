"""Any supported export to a `Shop`: the products on offer, and an account of everything else."""

from __future__ import annotations

from . import shopify
from .config import Config
from .files import FilePath, read_text
from .records import LeftOut, Shop
from .table import read_table

__all__ = ["LeftOut", "Shop", "read_shop"]


def read_shop(path: FilePath, config: Config) -> Shop:
    table = read_table(read_text(path, config.encoding), path, config, shopify.COLUMNS)
    entries = list(shopify.read_shopify(table, config))
    withheld = [LeftOut(entry.product.id, entry.line, entry.withheld) for entry in entries if entry.withheld]
    products = tuple(entry.product._replace(currency=config.currency) for entry in entries if not entry.withheld)
    variant_count = sum(entry.variant_count for entry in entries)
    return Shop("Shopify CSV", products, len(entries), variant_count, (*table.unused, *withheld), tuple(table.notes))
