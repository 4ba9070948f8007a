"""The page and the panel's script, with a language's words written into them."""

from __future__ import annotations

import json
import re
from collections.abc import Callable
from html import escape

from ...language.language import Language

BLANK = re.compile(r"\{\{(\w+)\}\}")
OF_THE_PANEL, OF_THE_TERMINAL = "panel_", "terminal_"  # how their keys begin


def worded_page(template: str, language: Language) -> str:
    """The words come with the page, so that it is never seen without them, or with another language's."""
    return _filled(template, language, lambda key: not key.startswith((OF_THE_PANEL, OF_THE_TERMINAL)))


def worded_panel(template: str, language: Language) -> str:
    return _filled(template, language, lambda key: key.startswith(OF_THE_PANEL))


def _filled(template: str, language: Language, is_needed: Callable[[str], bool]) -> str:
    """The JSON is ASCII and has no "<", so that it reads the same in any site's encoding, and ends no element."""
    words = {key: text for key, text in language.interface.items() if is_needed(key)}
    blanks = {"language": language.code, "words": json.dumps(words, separators=(",", ":")).replace("<", r"\u003c")}
    return BLANK.sub(lambda blank: blanks.get(blank[1]) or escape(words[blank[1]]), template)
