"""Whittle finds the product a customer has in mind in the fewest turns."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from .agent import Agent
from .catalogs.product import Product, Sale, Variant
from .errors import InputError
from .settings import Settings

if TYPE_CHECKING:
    from .finder import Conversation, Finder

__all__ = ["Agent", "Conversation", "Finder", "InputError", "Product", "Sale", "Settings", "Variant"]


def __getattr__(name: str) -> Any:
    """The shop's half is imported on first use, so that the agent starts without it."""
    if name in ("Conversation", "Finder"):
        return getattr(import_module(".finder", __name__), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
