"""Whittle finds the product a customer has in mind in the fewest turns."""

from .agent import Agent
from .errors import InputError
from .settings import Settings

__all__ = ["Agent", "InputError", "Settings"]
