"""What `whittle check` says of a shop's language: whether it has rules, and whether the listings are in it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Any

from ...catalogs.product import Product
from ...language.known import FOLDERS, folder_for, language_for
from .listing_language import OTHER, language_of

NOT_UNDERSTOOD = (
    *("prices and limits said in words", "exclusions", "sizes", "colours", "audiences", "plurals", "small talk"),
    *("questions", "lasting facts"),
)


def language_report(products: Sequence[Product], setting: str) -> dict[str, Any]:
    """Languages are given by their codes. That of the listings may also be "other", or None where it is not plain."""
    folder = folder_for(setting)
    own_first = sorted(FOLDERS, key=lambda each: each != folder)
    listings = language_of(products, {_code(each): language_for(each).stop_words for each in own_first})
    return {
        "setting": setting,
        "has_rules": bool(folder),
        "replies": language_for(setting).code,
        "listings": listings or None,
        "with_rules": list(map(_code, FOLDERS)),
        "not_understood": list(NOT_UNDERSTOOD) if not folder or listings == OTHER else [],
    }


def language_warnings(report: dict[str, Any]) -> Iterator[str]:
    setting, listings, replies = report["setting"], report["listings"], _name(report["replies"])
    if not report["has_rules"]:
        yield f'"language" is {setting!r}, which has no rules. {_without_rules(replies)}'
    elif listings == OTHER:
        yield f"The listings seem to be in a language that has no rules. {_without_rules(replies)}"
    if listings not in (None, OTHER) and listings != _code(folder_for(setting)):
        yield (
            f"The listings are in {_name(listings)}, but shoppers are read and answered in {replies}: "
            f'put "language": "{listings}" in the settings, or pass --language {listings}.'
        )


def _without_rules(replies: str) -> str:
    with_rules = ", ".join(f"{folder.title()} ({_code(folder)})" for folder in FOLDERS)
    return (
        f"Its words, codes and measures still match, and replies are in {replies}. "
        f"These will not be understood in it: {', '.join(NOT_UNDERSTOOD)}. The languages with rules are {with_rules}."
    )


def _code(folder: str) -> str:
    return FOLDERS[folder][0] if folder else ""


def _name(code: str) -> str:
    return folder_for(code).title()
