"""A shop's settings: what its export does not say."""

from __future__ import annotations

import difflib
import json
import os
import re
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from ..errors import InputError
from .answers import Answer, checked_answers
from .files import read_text
from .listings import FilePath
from .product import Pairs
from .selection import EXPECTED, Selection, as_setting, is_a_selection, selection_of
from .text import web_address, without_controls

VERSION = 1
MAX_SETTINGS_BYTES = 2**20
LONGEST_SHOP_NAME = 80  # characters


class Config(NamedTuple):
    """The settings, as `load_config` checks them. Equal settings have the same repr."""

    encoding: str = ""  # if none is given, text is UTF-8 and XML is as it declares
    columns: Pairs = ()  # (the file's header, the name to read it under); a blank name ignores the column
    synonyms: tuple[tuple[str, ...], ...] = ()
    sales: str = ""  # the absolute path of a CSV of products and counts
    currency: str = ""
    address: str = ""
    decimal_mark: str = ""  # "." or ","; needed only where the file does not show it
    date_order: str = ""  # "day-first" or "month-first"; likewise
    name: str = ""  # what shoppers know the shop as
    answers: tuple[Answer, ...] = ()
    attributes: tuple[str, ...] = ()  # further columns that shoppers may see and be asked about
    hide: Selection = ()  # the products never to show
    boost: Selection = ()  # those to favour among equal matches
    clicks: str = ""  # the absolute path of a CSV of requests, products and counts
    language: str = ""  # of the listings, the shoppers and the replies: a code or a name, in lower case

    def for_index(self) -> Config:
        """Without the settings that play no part in a saved index, so that editing them leaves it in use."""
        return self._replace(name="", answers=(), clicks="")


def load_config(source: Config | Mapping[str, Any] | FilePath | None = None) -> Config:
    """Checked settings. With no source, those in the file that WHITTLE_CONFIG names, or else the defaults."""
    if source is None:
        source = os.environ.get("WHITTLE_CONFIG") or Config()
    if isinstance(source, Config):
        answers = {topic: {"text": text, "link": link} for topic, text, link in source.answers}
        selections = {"hide": as_setting(source.hide), "boost": as_setting(source.boost)}
        return _checked({**source._asdict(), "columns": dict(source.columns), "answers": answers, **selections}, None)
    if isinstance(source, Mapping):
        return _checked(source, None)
    try:
        settings = json.loads(read_text(source, "utf-8", MAX_SETTINGS_BYTES))
    except json.JSONDecodeError as error:
        raise InputError(f"the settings are not valid JSON: {error.msg}", source, error.lineno) from None
    except RecursionError:
        raise InputError("the settings are nested too deeply", source) from None
    if not isinstance(settings, dict):
        raise InputError('the settings must be a JSON object, such as {"currency": "EUR"}', source)
    return _checked(settings, source)


def _checked(settings: Mapping[str, Any], path: FilePath | None) -> Config:
    version = settings.get("version", VERSION)
    if type(version) is not int or version < 1:
        raise InputError(f'"version" must be {VERSION}, not {version!r}', path)
    if version > VERSION:
        raise InputError(f"these settings are version {version}, and this Whittle reads {VERSION}: upgrade it", path)
    given = {name: value for name, value in settings.items() if name != "version"}
    for name, value in given.items():
        if name not in _RULES:
            near = difflib.get_close_matches(str(name).lower(), _RULES, n=1)
            hint = f"did you mean {near[0]!r}?" if near else f"the settings are {', '.join(_RULES)}"
            raise InputError(f"unknown setting {name!r}: {hint}", path)
        is_valid, expected = _RULES[name]
        if value not in (None, "") and not is_valid(value):
            raise InputError(f'"{name}" must be {expected}, not {value!r:.80}', path)
    config = Config(**{name: value for name, value in given.items() if value})
    return config._replace(
        columns=tuple(sorted((header, name or "") for header, name in dict(config.columns).items())),
        synonyms=tuple(tuple(" ".join(phrase.split()) for phrase in group) for group in config.synonyms),
        sales=_beside(path, config.sales),
        currency=config.currency.upper(),
        address=web_address(config.address),
        name=" ".join(config.name.split()),
        answers=checked_answers(given.get("answers") or {}, path),
        attributes=tuple(sorted({" ".join(name.split()) for name in config.attributes})),
        hide=selection_of(config.hide),
        boost=selection_of(config.boost),
        clicks=_beside(path, config.clicks),
        language=config.language.strip().lower(),
    )


def _beside(settings: FilePath | None, file: str) -> str:
    return file and os.path.abspath(os.path.join(os.path.dirname(settings or ""), file))


def _is_path(value: object) -> bool:
    return isinstance(value, os.PathLike) or _is_text(value)


def _is_text(value: object) -> bool:
    return isinstance(value, str) and bool(value.strip()) and value == without_controls(value)


def _is_shop_name(value: Any) -> bool:
    return _is_text(value) and len(value) <= LONGEST_SHOP_NAME


def _is_language(value: Any) -> bool:
    return _is_text(value) and bool(re.fullmatch(r"[^\W\d_]{2,20}(?:[ _-][^\W_]{2,20}){0,2}", value.strip()))


def _is_encoding(value: Any) -> bool:
    try:
        "a".encode(value)
    except (LookupError, TypeError, ValueError):
        return False
    return True


def _is_column_mapping(value: object) -> bool:
    return isinstance(value, Mapping) and all(
        _is_text(header) and (name in (None, "") or _is_text(name)) for header, name in value.items()
    )


def _is_list_of_names(value: object) -> bool:
    return isinstance(value, list | tuple) and all(map(_is_text, value))


def _is_synonym_groups(value: object) -> bool:
    return isinstance(value, list | tuple) and all(_is_list_of_names(group) and len(group) > 1 for group in value)


_RULES: dict[str, tuple[Callable[[Any], object], str]] = {
    "encoding": (_is_encoding, 'a text encoding, such as "utf-8" or "cp1252"'),
    "columns": (_is_column_mapping, 'an object from your headers to standard ones, such as {"Prix": "Price"}'),
    "synonyms": (_is_synonym_groups, 'a list of groups of two or more phrases, such as [["sofa", "couch"]]'),
    "sales": (_is_path, "the path of a CSV file"),
    "currency": (lambda value: _is_text(value) and re.fullmatch("[A-Za-z]{3}", value), 'a code such as "USD"'),
    "address": (lambda value: _is_text(value) and web_address(value), 'a URL such as "https://shop.example"'),
    "decimal_mark": (lambda value: value in (".", ","), '"." or ","'),
    "date_order": (lambda value: value in ("day-first", "month-first"), '"day-first" or "month-first"'),
    "name": (_is_shop_name, f"printable text of at most {LONGEST_SHOP_NAME} characters"),
    "answers": (lambda value: isinstance(value, Mapping), 'an object such as {"returns": "Free for 30 days."}'),
    "attributes": (_is_list_of_names, 'a list of the columns that shoppers may see, such as ["Glaze", "Kiln"]'),
    "hide": (is_a_selection, EXPECTED),
    "boost": (is_a_selection, EXPECTED),
    "clicks": (_is_path, "the path of a CSV file"),
    "language": (_is_language, 'a code such as "de" or "fr-CH", or a name such as "German"'),
}
