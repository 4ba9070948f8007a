"""`starter.apps.wsgi:application`, for gunicorn and its like. The environment stands in for `whittle serve`'s flags."""

from __future__ import annotations

import argparse
import os

from ..errors import InputError
from .commands import serve
from .web import Application


def _from_environment() -> Application:
    if not (catalog := os.environ.get("WHITTLE_CATALOG")):
        raise InputError("set WHITTLE_CATALOG to the path of the shop's export")
    parser = argparse.ArgumentParser()
    serve.add_arguments(parser)
    args = parser.parse_args([])
    args.catalog = catalog
    args.memory = os.environ.get("WHITTLE_MEMORY") or None
    args.allow_origin = os.environ.get("WHITTLE_ALLOW_ORIGIN", "").replace(",", " ").split()
    return serve.application_from(args)


application = _from_environment()
