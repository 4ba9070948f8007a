"""The kinds of wish. Every module here lists its own as `KINDS`, and no other code needs to know of a new one."""

from importlib import import_module
from pkgutil import iter_modules

from ..kind import Kind

_MODULES = [import_module(f"{__name__}.{module.name}") for module in iter_modules(__path__)]
KINDS: dict[str, Kind] = {kind.name: kind for module in _MODULES for kind in module.KINDS}
