"""The harness: simulated customers, scoring and data for any agent that keeps the challenge's contract."""

from .agents import load_agent
from .catalog import load_catalog
from .customers import Customer
from .datasets import default_files, load_dataset
from .errors import HarnessError
from .play import play_session
from .scoring import session_score, summarise
from .sessions import load_sessions

__all__ = [
    "Customer",
    "HarnessError",
    "default_files",
    "load_agent",
    "load_catalog",
    "load_dataset",
    "load_sessions",
    "play_session",
    "session_score",
    "summarise",
]
