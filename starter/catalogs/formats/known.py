"""The formats that a table can be in. To add one, write its file and give it a line here."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from ..config import Config
from ..records import Entry
from ..table import Table
from . import google, magento, plain, prestashop, shopify, shopify_json, wix, woocommerce


class Format(NamedTuple):
    name: str  # with a place for the kind of table, such as "CSV"
    recognises: Callable[[Table], bool]
    read: Callable[[Table, Config], Iterable[Entry]]
    columns: Sequence[str] = ()  # names that show which row is the header


# The first that recognises a table reads it.
FORMATS = (
    Format("Google Merchant XML feed", google.is_xml_feed, google.read_google),
    Format("Shopify {}", shopify_json.is_shopify_json, shopify_json.read_shopify_json),
    Format("Wix {}", wix.is_wix, wix.read_wix, wix.COLUMNS),
    Format("Shopify {}", shopify.is_shopify, shopify.read_shopify, shopify.COLUMNS),
    Format("Magento {}", magento.is_magento, magento.read_magento, magento.COLUMNS),
    Format("PrestaShop {}", prestashop.is_prestashop, prestashop.read_prestashop, prestashop.COLUMNS),
    Format("WooCommerce {}", woocommerce.is_woocommerce, woocommerce.read_woocommerce, woocommerce.HEADERS),
    Format("Google Merchant text feed", google.is_google, google.read_google, google.COLUMNS),
    Format("plain {}", lambda table: True, plain.read_plain, plain.HEADERS),
)
COLUMNS = tuple(name for format in FORMATS for name in format.columns)


def format_of(table: Table) -> Format:
    return next(format for format in FORMATS if format.recognises(table))
