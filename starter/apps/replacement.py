"""Whether a new export is fit to replace the one being served. Half a file can look like a whole, smaller shop."""

from __future__ import annotations

from ..finder import Finder, NotOnOffer


def why_unfit(old: Finder, new: Finder) -> str:
    """The sign that something went wrong with the new export, or nothing."""
    before, after = old.export, new.export
    if after.format != before.format:
        return f"it is a {after.format}, and the catalog was a {before.format}"
    if after.cut_at:
        return f"it ends in the middle of the row on line {after.cut_at:,}"
    if after.open_end and (_lost_its_end(old, new) or _lost_digits(after.open_end, old, new)):
        return "it seems to end in the middle of its last row"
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
    except NotOnOffer:
        return set()
    return {"" if variant.price is None else f"{variant.price:.2f}" for variant in variants}
