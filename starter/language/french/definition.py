"""French, as a shop takes it."""

from ..english.definition import ENGLISH
from .interface import INTERFACE

FRENCH = ENGLISH._replace(code="fr", interface=INTERFACE)
