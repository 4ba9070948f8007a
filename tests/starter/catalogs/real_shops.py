"""The real exports in the shared folder, each read once."""

import json
import re
from functools import cache

from starter.catalogs.config import load_config
from starter.catalogs.shop import read_shop
from starter.errors import InputError
from tests.shared import SHARED
from tests.starter.catalogs.shop_case import TODAY

SHOPS = SHARED / "shops"


def names():
    return [f"{path.parent.name}/{path.name}" for path in sorted(SHOPS.glob("*/*"))]


@cache
def settings_for(name):
    """None, but for a translated export: the mapping that its message offers."""
    if not re.search("russian|turkish", name):
        return load_config({})
    try:
        read_shop(SHOPS / name, load_config({}))
    except InputError as error:
        return load_config(json.loads(error.cause[error.cause.index("{") :]))
    raise AssertionError(f"{name} was read without a mapping")


@cache
def real_shop(name):
    return read_shop(SHOPS / name, settings_for(name), TODAY)
