"""Links into a shop's own site: to a product, to one of its variants, and to the cart with that variant in it."""

from __future__ import annotations

import re
from typing import NamedTuple
from urllib.parse import quote, urlencode, urljoin

from ..product import Pairs
from ..text import web_address

_SHOPIFY_ID = re.compile(r"(?:gid://shopify/ProductVariant/)?([0-9]+)")
_SHOPIFY_IMAGE = re.compile(r"https?://(?:cdn\.shopify\.com/|[^/?#]+/cdn/shop/)")
_SHOPIFY_LINK = re.compile(
    r"(?P<root>https?://[^/?#]+(?:/[a-z]{2}(?:-[a-zA-Z]{2})?)?)(?:/collections/[^/?#]+)?/products/[^/?#]+/?"
    r"\?(?:[^#]*&)?variant=(?P<id>[0-9]+)(?:[&#].*)?"
)
_SIMPLE_NAME = re.compile(r"[A-Za-z0-9]+(?:[ _-][A-Za-z0-9]+)*")  # one whose WordPress slug is certain


class Links(NamedTuple):
    """A variant's links. Each is blank where the export does not say enough."""

    link: str = ""
    cart: str = ""


NO_LINKS = Links()


def on_site(address: str, path: str) -> str:
    """The path under the shop's address. One that holds `{id}` has its own scheme, so no path is known to work."""
    if not address or not path or "{id}" in address:
        return ""
    return web_address(urljoin(address.rstrip("/") + "/", path))


def shopify_page(handle: str) -> str:
    return f"products/{quote(handle)}"


def shopify_links(address: str, handle: str, variant_id: str) -> Links:
    """Shopify's deep link and cart permalink. A variant's id that a spreadsheet has rounded gives neither."""
    found = _SHOPIFY_ID.fullmatch(variant_id)
    if not found:
        return NO_LINKS
    return Links(on_site(address, f"{shopify_page(handle)}?variant={found[1]}"), _shopify_cart(address, found[1]))


def shopify_cart_from(link: str, image: str) -> str:
    """The cart link, if this links to one variant in a Shopify shop. Other shops have such links, but no such image."""
    found = _SHOPIFY_IMAGE.match(image) and _SHOPIFY_LINK.fullmatch(link)
    return _shopify_cart(found["root"], found["id"]) if found else ""


def _shopify_cart(address: str, variant_id: str) -> str:
    return on_site(address, f"cart/{variant_id}:1?storefront=true")  # without `storefront`, it opens the checkout


def prestashop_page(product_id: str) -> str:
    """This form works whatever the shop's own addresses look like."""
    return f"index.php?controller=product&id_product={product_id}" if product_id.isdecimal() else ""


def woocommerce_page(product_id: str) -> str:
    return product_id and f"?post_type=product&p={quote(product_id)}"


def woocommerce_selection(address: str, product_id: str, chosen: Pairs) -> str:
    """The product's page with these values of its own attributes chosen."""
    slugs = {name.lower().replace(" ", "-"): value for name, value in chosen if _SIMPLE_NAME.fullmatch(name)}
    query = {f"attribute_{slug}": value for slug, value in slugs.items()}
    return on_site(address, f"{woocommerce_page(product_id)}&{urlencode(query)}") if product_id and query else ""


def woocommerce_cart(address: str, id: str) -> str:
    """By the id of a simple product or of a variation."""
    return on_site(address, f"?add-to-cart={id}") if id.isdecimal() else ""
