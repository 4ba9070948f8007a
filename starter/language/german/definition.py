"""German, as a shop takes it."""

from ..english.definition import ENGLISH
from .interface import INTERFACE

GERMAN = ENGLISH._replace(code="de", interface=INTERFACE)
