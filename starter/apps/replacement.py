"""Whether a new export is fit to replace the one being served. Half a file can look like a whole, smaller shop."""

from __future__ import annotations

from ..catalogs.records import Summary
from ..errors import InputError
from ..finder import Finder


def why_unfit(old: Finder, new: Finder, is_the_same_export: bool = False) -> str:
    """The sign that something went wrong with the new export, or nothing. It quotes nothing from the file.

    Where only the settings or the sales have changed, the way that the export ends is no news.
    """
    if new.export.format != old.export.format:
        return f"it is a {new.export.format}, and the catalog was a {old.export.format}"
    cut = "" if is_the_same_export else _sign_of_a_cut(old, new)
    return cut or _sign_of_a_loss(old.export, new.export)


def _sign_of_a_cut(old: Finder, new: Finder) -> str:
    if new.export.cut_at:
        return f"it ends in the middle of the row on line {new.export.cut_at:,}"
    if new.export.open_end and (_lost_its_end(old, new) or _lost_digits(new.export.open_end, old, new)):
        return "it seems to end in the middle of its last row"
    return ""


def _sign_of_a_loss(before: Summary, after: Summary) -> str:
    if 2 * after.products < before.products:
        return f"it has {after.products:,} products, and the catalog had {before.products:,}"
    if 2 * after.priced < before.priced:
        return f"it has prices for {after.priced:,} products, and the catalog had them for {before.priced:,}"
    return ""


def _lost_its_end(old: Finder, new: Finder) -> bool:
    """Some programs write no final line break, so its absence alone proves nothing."""
    return not old.export.open_end and new.export.products < old.export.products


def _lost_digits(product_id: str, old: Finder, new: Finder) -> bool:
    """Whether the product has a new price that is only the start of an old one, as 18 is of 189."""
    before, after = _prices(old, product_id), _prices(new, product_id)
    return any(whole.startswith(part.rstrip("0").rstrip(".")) for part in after - before for whole in before)


def _prices(finder: Finder, product_id: str) -> set[str]:
    """As text, which is empty for a variant that has none."""
    try:
        variants = finder.product(product_id).variants
    except InputError:  # it is not on offer, or its record was in an index that is lost
        return set()
    return {"" if variant.price is None else f"{variant.price:.2f}" for variant in variants}
