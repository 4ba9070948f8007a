"""SKUs, barcodes and model numbers, which are written alike in every language."""

from __future__ import annotations

from collections.abc import Mapping

from ..readings import Found, Rule
from ..wish import CODE, Wish

_CODE = r"[^\W_]+(?:[./_-][^\W_]+){0,8}"


def _code(found: Found) -> list[Wish]:
    return [Wish(CODE, found.part("code"))]


def code_rules(names: str, is_: str, examples: Mapping[str, str]) -> list[Rule]:
    """`names` is a pattern for the language's own words for a code, which `is_` may follow."""
    named = rf"(?:sku|ean|upc|isbn|gtin|mpn|barcode|{names})[ :#]+(?:{is_} )?(?=[\w./-]*\d)(?P<code>{_CODE})"
    return [*_UNNAMED, Rule("named code", named, examples, wishes=_code, needs_number=True)]


_UNNAMED = (
    Rule(
        "code",
        rf"(?<![./-])(?=[\w./-]*\d)(?![\d.]+(?![\w./-]*[a-z/_-]))(?P<code>{_CODE}\+*)",
        {"HNG.22_50": "hng.22_50", "1/4-20 nuts": "1/4-20", "orbit x4+": "x4+", "a 4k tv": "4k"},
        wishes=_code,
        chance=0.2,
        floor=0.0005,
        needs_number=True,
    ),
    Rule(
        "mixed number",
        r"(?<![.,/-])(?P<code>\d \d\d?/\d\d?)",
        {"a 1 1/2 elbow": "1 1/2"},
        wishes=_code,
        chance=0.2,
        floor=0.0,
        needs_number=True,
    ),
    Rule(
        "long number",
        r"(?<![.,/-])(?P<code>\d{4,})",
        {"part 2000000000022": "2000000000022"},
        wishes=_code,
        chance=0.2,
        floor=0.0,
        needs_number=True,
    ),
    Rule(
        "name with a symbol", r"(?P<code>[a-z]+(?:\+\+?|#))", {"a c++ book": "c++"}, wishes=_code, chance=1.0, floor=0.0
    ),
)
