"""The challenge's catalog: JSON Lines, plain or gzipped, read whole or one row at a time."""

from __future__ import annotations

import gzip
import io
import json
import math
import os
import re
import zlib
from collections.abc import Iterable, Iterator
from itertools import accumulate, chain, count
from operator import itemgetter
from typing import Any, BinaryIO

from ..errors import InputError
from .product import BEST_RATING, Listing, Product, Variant

MAX_LINE_BYTES = 1_000_000
BLOCK_BYTES = 32_768  # parsed at once, with the rest of their last line
MAX_UNPACKED_BYTES = 2_000_000_000  # of a gzipped catalog, which has to be held in memory to be read out of order
SMALL_FILE_BYTES = 4_000_000  # held in memory too, which costs little and frees the file

FilePath = str | os.PathLike[str]
DECODER = json.JSONDecoder()
LISTED_PRICE = re.compile(r"\d[\d,]*(?:\.\d+)?")


class ListingFile:
    """A catalog whose rows are read once in order, and afterwards by byte offset."""

    def __init__(self, path: FilePath, held: bytes | None = None) -> None:
        """`held` is the file's content, where it has been read already."""
        self.name = os.fspath(path)
        self._path = os.path.abspath(path)
        self._held = held
        self._stamp = self._current_stamp()

    def rows(self) -> Iterator[tuple[int, Listing]]:
        """Every row with its offset. Blank lines are skipped; anything else that is not a product is an error."""
        return chain.from_iterable(self._blocks())

    def rows_at(self, offsets: Iterable[int]) -> list[Listing]:
        with self._open() as file:
            lines = []
            for offset in offsets:
                file.seek(offset)
                lines.append(_text_of(file.readline()))
        rows: list[Listing] = DECODER.raw_decode(f"[{','.join(lines)}]")[0]  # together is quicker: keys are shared
        return rows

    def _blocks(self) -> Iterator[Iterable[tuple[int, Listing]]]:
        """Lines are parsed many at a time, which is quicker. A block with anything amiss is taken line by line."""
        offset = lines_read = 0
        is_empty = True
        with self._open() as file:
            while block := file.read(BLOCK_BYTES) + file.readline(MAX_LINE_BYTES + 1):
                lines = io.BytesIO(block).readlines()
                offsets = accumulate(map(len, lines), initial=offset)
                if rows := _sound_rows(lines):
                    placed = list(zip(offsets, rows, strict=False))
                else:
                    checked = map(self._checked_row, lines, count(lines_read + 1))
                    placed = [(at, row) for at, row in zip(offsets, checked, strict=False) if row]
                yield placed
                is_empty = is_empty and not placed
                offset += len(block)
                lines_read += len(lines)
        if is_empty:
            raise InputError("the catalog holds no products", self.name)

    def _checked_row(self, line: bytes, number: int) -> Listing | None:
        if len(line) > MAX_LINE_BYTES:
            raise InputError(f"the line is longer than the limit of {MAX_LINE_BYTES:,} bytes", self.name, number)
        try:
            text = _text_of(line)
            if not text:
                return None
            row, end = DECODER.raw_decode(text)
        except UnicodeDecodeError:
            raise InputError("the text is not UTF-8", self.name, number) from None
        except (ValueError, RecursionError) as error:
            raise InputError(
                f"not valid JSON, or cut short: {getattr(error, 'msg', error)}", self.name, number
            ) from None
        if end < len(text) or not isinstance(row, dict):
            raise InputError("the line is not a JSON object", self.name, number)
        if row.get("parent_asin") is None or not str(row["parent_asin"]).strip():
            raise InputError("the row has no parent_asin", self.name, number)
        return row

    def _open(self) -> BinaryIO:
        if self._held is None:
            if self._current_stamp() != self._stamp:
                raise InputError("the catalog has changed since it was read; load it again", self.name)
            try:
                if self.name.lower().endswith(".gz"):
                    self._held = self._unpacked()
                elif self._stamp[0] > SMALL_FILE_BYTES:
                    return open(self._path, "rb")
                else:
                    with open(self._path, "rb") as file:
                        self._held = file.read()
            except (OSError, EOFError, zlib.error) as error:
                raise self._unreadable(error) from None
        return io.BytesIO(self._held)

    def _unpacked(self) -> bytes:
        held = io.BytesIO()
        with gzip.open(self._path) as file:
            while block := file.read(MAX_LINE_BYTES + 1):
                held.write(block)
                if len(block) > MAX_LINE_BYTES and b"\n" not in block:
                    break  # `rows` will name the overlong line; there is no call to unpack the rest
                if held.tell() > MAX_UNPACKED_BYTES:
                    raise InputError(f"it unpacks to over {MAX_UNPACKED_BYTES:,} bytes; unpack it first", self.name)
        return held.getvalue()

    def _current_stamp(self) -> tuple[int, int]:
        try:
            status = os.stat(self._path)
        except OSError as error:
            raise self._unreadable(error) from None
        return status.st_size, status.st_mtime_ns

    def _unreadable(self, error: Exception) -> InputError:
        return InputError(f"cannot read the catalog: {getattr(error, 'strerror', None) or error}", self.name)


def _sound_rows(lines: list[bytes]) -> list[Listing] | None:
    """The rows, if each line is plainly one product."""
    try:
        rows = [row for (row,) in DECODER.decode(f"[[{b'],['.join(lines).decode()}]]")]
        have_ids = all(map(str.strip, map(itemgetter("parent_asin"), rows)))
    except (ValueError, RecursionError, KeyError, TypeError):
        return None
    return rows if have_ids and len(rows) == len(lines) and len(lines[-1]) <= MAX_LINE_BYTES else None


def _text_of(line: bytes) -> str:
    return line.decode().lstrip("\ufeff").strip()  # as utf-8-sig does, at a fraction of its cost a line


def read_listings(path: FilePath, held: bytes | None = None) -> list[Product]:
    """The whole catalog. Of two rows with one id, the last wins."""
    products = (product_from_listing(row) for _, row in ListingFile(path, held).rows())
    return list({product.id: product for product in products}.values())


def product_from_listing(row: Listing) -> Product:
    details = row.get("details")
    return Product(
        id=str(row["parent_asin"]),
        title=str(row.get("title") or ""),
        description="\n".join(_texts(row.get("features")) + _texts(row.get("description"))),
        brand=str(row.get("store") or ""),
        categories=tuple(_texts(row.get("categories"))),
        attributes=tuple((key, str(value)) for key, value in details.items() if value)
        if isinstance(details, dict)
        else (),
        variants=(Variant(price=listed_price(row)),),
        popularity=rating_count(row),
        listing=row,
        rating=listed_rating(row),
    )


def rating_count(row: Listing) -> float:
    """The number of ratings, which real rows also give as text. Anything senseless counts as none."""
    value = row.get("rating_number") or 0
    try:
        count = float(value.replace(",", "") if isinstance(value, str) else value)
    except (TypeError, ValueError, OverflowError):
        return 0.0
    return count if 0 < count < math.inf else 0.0


def listed_rating(row: Listing) -> float | None:
    """The average rating. Anything senseless counts as none, and so does 0."""
    try:
        rating = float(row.get("average_rating") or 0)
    except (TypeError, ValueError, OverflowError):
        return None
    return rating if 0 < rating <= BEST_RATING else None


def listed_price(row: Listing) -> float | None:
    """The price as a number, from forms such as 12.99 and "from 12.99"."""
    found = LISTED_PRICE.search(str(row.get("price")))
    return float(found[0].replace(",", "")) if found else None


def price_or_nan(row: Listing) -> float:
    price = listed_price(row)
    return math.nan if price is None else price


def _texts(value: Any) -> list[str]:
    return [str(item) for item in (value if isinstance(value, list) else [value]) if item]
