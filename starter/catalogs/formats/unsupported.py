"""Tables that are plainly something else: not products at all, or products in a format that has no reader."""

from __future__ import annotations

import re

from ...errors import InputError
from ..table import Table

# Matched against column keys. One such column may stand in a table of products, but not two.
_OF_ORDERS = re.compile(
    r"order(?:id|no|number|date|status|total)|lineitem\w+|financialstatus|fulfil+mentstatus|paidat|paymentmethod"
    r"|(?:customer|buyer|billing|shipping|delivery)(?:name|firstname|lastname|email|phone|address\w*|street|city|zip)"
    r"|customer(?:id)?|totalspent|totalorders"
    r"|bestell(?:nummer|nr|datum|status)|zahlungs(?:art|methode)|kunde(?:n(?:name|nummer|nr))?|(?:liefer|rechnungs)adresse"
    r"|(?:n|no|num[eé]ro|date)(?:de)?(?:la)?commande|(?:mode|moyen)depaiement|nom(?:du)?client"
    r"|adressede(?:livraison|facturation)"
)
_CONTACT = re.compile(r"e?mail(?:address|adresse)?|adressee?mail|courriel")
# Each of these is innocent without a contact.
_BESIDE_A_CONTACT = re.compile(r"order|firstname|lastname|date|total|vorname|nachname|datum|pr[eé]nom")
_NOT_PRODUCTS = {  # by the columns that all stand in it
    "Shopify's export of inventory": ("Handle", "Option1 Value", "HS Code", "COO"),
    "PrestaShop's file of combinations": ("Attribute (Name:Type:Position)",),
    "PrestaShop's file of categories": ("Category ID", "Parent category", "Root category (0/1)"),
    "Magento's export of stock sources": ("source_code", "sku", "status", "quantity"),
}
_OTHER_PLATFORMS = (
    ("BigCommerce", ("Item Type", "Product Name", "Product Code/SKU")),
    ("BigCommerce", ("Item", "Inventory Tracking", "Brand ID")),
    ("Magento 1", ("sku", "_type", "_attribute_set")),
    ("Square", ("Token", "Item Name", "Variation Name")),
    ("Ecwid", ("product_internal_id", "product_name")),
    ("Shopware", ("product_number", "parent_id", "price_gross")),
    ("OpenCart", ("product_id", "stock_status_id", "tax_class_id")),
    ("Lightspeed", ("Internal_ID", "Internal_Variant_ID")),
    ("Odoo", ("Internal Reference", "Sales Price")),
    ("eBay", ("Item number", "Start price")),
    ("Amazon", ("item_sku", "feed_product_type")),
)


def refuse_other_records(table: Table) -> None:
    """Orders and customers hold people's details, which must never be served as products."""
    of_orders, contacts, beside = (
        [header for key, header in table.headers.items() if pattern.fullmatch(key)]
        for pattern in (_OF_ORDERS, _CONTACT, _BESIDE_A_CONTACT)
    )
    signs = [*of_orders, *contacts, *(beside if contacts else ())]
    if len(signs) > 1:
        marks = " and ".join(map(repr, signs[:2]))
        cause = f"this is a table of orders or customers, as {marks} show: export the products, or map those to null"
        raise InputError(cause, table.path, table.header_line)
    for kind, columns in _NOT_PRODUCTS.items():
        if all(map(table.has, columns)):
            raise InputError(f"this is {kind}, which is not supported: export the products", table.path)


def other_platform(table: Table) -> str:
    """A sentence that names the platform, if it is one whose export has no reader."""
    for platform, columns in _OTHER_PLATFORMS:
        if all(map(table.has, columns)):
            return f"This is an export of {platform}, which is not supported: use the shop's Google Merchant feed."
    return ""
