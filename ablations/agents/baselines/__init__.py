"""The agents to beat. None shares any code with `starter/`."""

from .bm25 import KitBm25
from .elimination import HardElimination
from .popularity import CategoryPopularity
from .retrieval import StatefulRetrieval

__all__ = ["CategoryPopularity", "HardElimination", "KitBm25", "StatefulRetrieval"]
