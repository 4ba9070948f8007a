"""Whittle finds the product a customer has in mind in the fewest turns."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .agent import Agent
from .catalogs.product import Product, Sale, Variant
from .errors import InputError
from .settings import Settings

if TYPE_CHECKING:
    from .finder import Conversation, Finder
    from .search import Search

__all__ = ["Agent", "Conversation", "Finder", "InputError", "Product", "Sale", "Search", "Settings", "Variant"]

_LATE_IMPORTS = {"Conversation": ".finder", "Finder": ".finder", "Search": ".search"}


def __getattr__(name: str) -> Any:
    """The other ways in are imported on first use, so that the agent starts without them."""
    if name in _LATE_IMPORTS:
        return getattr(import_module(_LATE_IMPORTS[name], __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
