"""Seeded synthetic catalogs, and sessions for any catalog."""

from .products import generate_products
from .targets import draw_sessions, target_weights
from .trades import TRADES

__all__ = ["TRADES", "draw_sessions", "generate_products", "target_weights"]
