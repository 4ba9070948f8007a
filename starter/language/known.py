"""The languages that have rules. Each is a folder here, and is loaded only when a shop asks for it."""

from __future__ import annotations

import re
from functools import cache
from importlib import import_module

from .language import Language
from .words import folded

# By folder, what the setting may call it besides: its code first, and then its own name, without accents.
FOLDERS = {
    "english": ("en",),
    "german": ("de", "deutsch"),
    "french": ("fr", "francais"),
}
DEFAULT = "english"


def folder_for(setting: str) -> str:
    """The folder of a language such as "de", "de-CH" or "German", or nothing if it has no rules."""
    name = re.split("[ _-]", folded(setting.strip()))[0] or DEFAULT
    return next((folder for folder, names in FOLDERS.items() if name in (folder, *names)), "")


def language_for(setting: str) -> Language:
    """Any other language gets the rules of English, which still match its words, codes and measures."""
    folder = folder_for(setting)
    return _loaded(folder) if folder else _for_any_other()


def _loaded(folder: str) -> Language:
    language: Language = getattr(import_module(f"{__package__}.{folder}.definition"), folder.upper())
    return language


@cache
def _for_any_other() -> Language:
    """An amount of money is no wish there, since a word beside it may make it a limit: "menos de 20 euros"."""
    english = _loaded(DEFAULT)
    return english._replace(rules=[rule for rule in english.rules if rule.name != "amount of money"])
