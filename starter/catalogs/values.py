"""Prices, counts, flags and days as people spell them. Where one is ambiguous, the rest of the file decides."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date, datetime, timedelta
from functools import cache, cached_property, lru_cache

from ..errors import InputError
from .accents import unaccented
from .cells import Numeral
from .config import Config
from .product import Sale
from .records import NOT_PUBLISHED, UNCLEAR, Unreadable
from .table import Row, Table, column_key

SERIAL_EPOCH = datetime(1899, 12, 30)  # from which a spreadsheet counts days

# With the words that spreadsheets write for TRUE and FALSE in other languages.
_YES = {"true", "yes", "y", "1", "x", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar", "ja", "oui", "sí"}
_NO = {"false", "no", "n", "0", "falsch", "faux", "falso", "onwaar", "nein", "non", "nee"}
_SOME_STOCK = re.compile(
    r"instock|available|lowstock|limited|unlimited|preorder|backorder|madetoorder"
    r"|auflager|lagernd|vorrae?tig|verfue?gbar|lieferbar|vorbestell|enstock|disponible|precommande|surcommande"
)
_NO_STOCK = re.compile(
    r"outofstock|soldout|unavailable|discontinued|soon|^no(?:ne|t|longer|stock)|not(?:avail|instock)|^(?:out|oos)$"
    r"|ausverkauft|vergriffen|nicht(?:mehr)?(?:auflager|lagernd|vorr|verf|liefer)|^kein|demnae?chst|^bald"
    r"|rupture|epuise|indisponible|hors(?:de)?stock|(?:non|pas|plus)(?:dispo|enstock|destock)|bientot"
)
_ROUGH_COUNT = re.compile(r"(?P<bound>[<>≤≥~]=?)? ?(?P<count>\d+)(?:\+| ?[-\u2013] ?\d+)?(?: [^\W\d]+\.?){0,3}")
_NO_DAY = re.compile(r"(?:0000-00-00.*)?")  # blank, or a database's blank
_SERIAL_DAY = re.compile(r"([2-7]\d{4})(?:[.,]\d+)?")
_SYMBOLS = {"€": "EUR", "£": "GBP", "₹": "INR", "₽": "RUB", "₩": "KRW", "₺": "TRY", "zł": "PLN", "R$": "BRL"}
_UNIT = r"[A-Z]{0,2}[$¢-¥\u20a0-\u20bf]|[^\W\d_]{1,3}\.?"  # $, US$, €, USD, kr.
_AMOUNT = re.compile(
    rf"(?P<minus>[-\u2212])?(?P<before>{_UNIT})? ?"
    rf"(?P<digits>[.,]?\d[\d.,'\u2019 ]{{0,24}}?)(?:[.,]-)? ?(?P<after>{_UNIT})?"
)
_GROUPED = r"\d*|[1-9]\d{0,2}(?:%s\d{2,3})*%s\d{3}"  # Groups of two are Indian: 1,23,456.
_NUMBER = {
    ".": re.compile(rf"({_GROUPED.replace('%s', '[, ]')})(?:\.(\d+))?"),
    ",": re.compile(rf"({_GROUPED.replace('%s', '[. ]')})(?:,(\d+))?"),
}
_USUAL_NUMBER = re.compile(r"[0-9]{1,15}(?:\.[0-9]{1,2})?")  # which has one reading, and is the quickest to read
_EXPONENT = re.compile(r"-?\d(?:[.,]\d+)?[Ee][+-]\d\d?")
_TIME = re.compile(r"[T ]\d{1,2}:\d\d.*")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")


class Values:
    """Reads a table's cells. `numbers` and `days` name the columns whose spelling settles doubtful cases.

    A cell that cannot be read counts as empty, and is noted for the owner.
    """

    def __init__(self, table: Table, config: Config, numbers: Sequence[str], days: Sequence[str] = ()) -> None:
        self._table, self._config, self._numbers, self._days = table, config, numbers, days
        self._former_mark = cache(self._mark_of_columns)

    def price(self, row: Row, *names: str) -> float | None:
        price = self.number(row, *names)
        if price is not None and price < 0:
            self.note(row, names, "is negative")
            return None
        return price

    def former_price(self, row: Row, *names: str) -> float | None:
        """It is never charged, so one that cannot be read counts as none without a note. So does 0."""
        text = row.number(*names)
        price = number_in(text, "") if text else 0.0
        if price is None:
            price = number_in(text, self._decimal_mark or self._former_mark(names))
        return price if price and price > 0 else None

    def count(self, row: Row, *names: str) -> float | None:
        """A number of things, so that 1,200 is not 1.2. It is negative where returns outnumber sales."""
        whole = {number for number in _number_readings(row.number(*names)).values() if number.is_integer()}
        return whole.pop() if len(whole) == 1 else self.number(row, *names)

    def number(self, row: Row, *names: str) -> float | None:
        text = row.number(*names)
        if not text:
            return None
        number = number_in(text, "")
        if number is not None:
            return number
        readings = _number_readings(text)
        if not readings:
            self.note(row, names, "is not a number")
            return None
        if not self._decimal_mark:
            choice = f"may be {readings['.']:g} or {readings[',']:g}"
            raise self._error(row, names, f'{choice}: set "decimal_mark" to "." or "," in the settings')
        return readings[self._decimal_mark]

    def is_stocked(self, row: Row, *names: str) -> bool:
        """Whether a count or words such as "10+" and "sold out" leave something to sell. A blank cell does not."""
        stocked = _is_stocked(row.code(*names) or "0")
        if stocked is None:
            self.note(row, names, "is not a count, and is taken for some stock")
        return stocked is not False

    def flag(self, row: Row, *names: str) -> bool | None:
        """None for a cell that is blank or cannot be read."""
        text = row.code(*names)
        flag = flag_in(text)
        if text and flag is None:
            self.note(row, names, "is neither true nor false")
        return flag

    def why_unpublished(self, row: Row, *names: str) -> str:
        """A blank flag sets no limit. One that cannot be read does, since the product may be a draft."""
        if not row.raw(*names):
            return ""
        return {True: "", False: NOT_PUBLISHED, None: UNCLEAR}[self.flag(row, *names)]

    def sale(self, row: Row, price: float | None, starts: Sequence[str], ends: Sequence[str]) -> Sale | None:
        """At this price, between the days in two columns."""
        return self.sale_between(row, price, (starts, row.code(*starts)), (ends, row.code(*ends)))

    def sale_between(self, row: Row, price: float | None, *ends: tuple[Sequence[str], str]) -> Sale | None:
        """Each end is a column's names and the text of a day. If a day cannot be read, the sale may well be over."""
        if price is None:
            return None
        days = [self.day(row, names, text) for names, text in ends]
        is_read = all(day or _NO_DAY.fullmatch(text) for day, (_, text) in zip(days, ends, strict=True))
        return Sale(price, *days) if is_read else None

    def day(self, row: Row, names: Sequence[str], text: str) -> date | None:
        """The day in `text`, which is all or part of a cell. Any time of day is dropped."""
        if _NO_DAY.fullmatch(text):
            return None
        readings = _day_readings(text)
        if not readings:
            self.note(row, names, "is not a date such as 2030-01-31")
            return None
        if len(set(readings.values())) == 1:
            return next(iter(readings.values()))
        if not self._date_order:
            choice = " or ".join(map(str, readings.values()))
            raise self._error(row, names, f'may be {choice}: set "date_order" to "day-first" or "month-first"')
        return readings[self._date_order]

    def decimal_mark_of(self, numbers: Iterable[str]) -> str:
        """The mark that the settings give, else the one that these numbers show, else the prices', else nothing."""
        shown = _agreed([list(_number_readings(number)) for number in numbers])
        return self._config.decimal_mark or shown or self._decimal_mark

    def note(self, row: Row, names: Sequence[str], fault: str) -> None:
        """Tell the owner of a cell that cannot be read."""
        name = next(name for name in names if row.raw(name))
        header = self._table.headers.get(column_key(name), name)
        self._table.unreadable.append(Unreadable(row.line, header, f"{row.code(name)[:60]!r} {fault}"))

    def _error(self, row: Row, names: Sequence[str], fault: str) -> InputError:
        """For a spelling that the whole file leaves in doubt."""
        name = next(name for name in names if row.raw(name))
        return InputError(f"{name} {row.text(name)[:60]!r} {fault}", self._table.path, row.line)

    @cached_property
    def _decimal_mark(self) -> str:
        return self._config.decimal_mark or self._mark_of_columns(self._numbers)

    @cached_property
    def _date_order(self) -> str:
        return self._config.date_order or _agreed([list(_day_readings(c)) for c in self._cells(self._days)])

    def _mark_of_columns(self, names: Sequence[str]) -> str:
        return _agreed([list(_number_readings(cell)) for cell in self._cells(names)])

    def _cells(self, names: Sequence[str]) -> Iterator[str]:
        """Stored numbers are left out: they show nothing of how the others were typed."""
        columns = self._table.present(*names)
        rows = ((row, name) for name in columns for row in self._table.distinct(name))
        return (row.code(name) for row, name in rows if type(row.raw(name)) is not Numeral)


def currency_in(text: str) -> str:
    """The currency that a price names. A bare $ or ¥ is several countries', so it names none."""
    amount = _AMOUNT.fullmatch(text)
    units = (amount["before"], amount["after"]) if amount else ()
    codes = (_SYMBOLS.get(unit, unit) for unit in units if unit)
    return next((code for code in codes if re.fullmatch("[A-Z]{3}", code)), "")


def discounted(price: float | None, amount: float | None, percent: float | None) -> float | None:
    """The price less the amount, or else less the percentage. With neither there is no lower price."""
    if price is None or not (amount or percent):
        return None
    return max(round(price - (amount or price * (percent or 0) / 100), 2), 0.0)


def flag_in(text: str) -> bool | None:
    word = text.casefold()
    return True if word in _YES else False if word in _NO else None


@lru_cache(maxsize=4096)
def _is_stocked(text: str) -> bool | None:
    """None where the text does not say."""
    if rough := _ROUGH_COUNT.fullmatch(text):
        if rough["bound"] == "<":
            return int(rough["count"][:9]) > 1
        return rough["bound"] == ">" or bool(rough["count"].strip("0"))
    if readings := _number_readings(text):
        return min(readings.values()) > 0
    words = unaccented(column_key(text))
    if _NO_STOCK.search(words):
        return False
    return True if _SOME_STOCK.search(words) else flag_in(text)


def number_in(text: str, decimal_mark: str) -> float | None:
    """The number, or None if the text is no number, or has two readings and there is no mark to choose by."""
    if _USUAL_NUMBER.fullmatch(text):
        return float(text)
    readings = _number_readings(text)
    return next(iter(readings.values())) if len(set(readings.values())) == 1 else readings.get(decimal_mark)


def _agreed(possible: list[list[str]]) -> str:
    """The one spelling shown by all the cells that allow only one."""
    shown = {spellings[0] for spellings in possible if len(spellings) == 1}
    return shown.pop() if len(shown) == 1 else ""


@lru_cache(maxsize=4096)  # A shop has few distinct prices and quantities.
def _number_readings(text: str) -> Mapping[str, float]:
    """The number under each decimal mark that makes sense of the text."""
    if _EXPONENT.fullmatch(text):
        return dict.fromkeys(_NUMBER, float(text.replace(",", ".")))
    amount = _AMOUNT.fullmatch(unicodedata.normalize("NFKC", text))  # Full-width digits come with a full-width point.
    if not amount or amount["after"] in ("k", "K", "m", "M"):  # 1.2k is not 1.2 of some currency.
        return {}
    digits, sign = re.sub("['\u2019]", " ", amount["digits"]).strip(), -1 if amount["minus"] else 1
    if amount["after"] in ("p", "¢") and digits.isdecimal():  # pence and cents
        return dict.fromkeys(_NUMBER, sign * int(digits) / 100)
    matches = ((mark, pattern.fullmatch(digits)) for mark, pattern in _NUMBER.items())
    return {mark: sign * float(re.sub("[., ]", "", m[1]) + "." + (m[2] or "0")) for mark, m in matches if m}


def _day_readings(text: str) -> dict[str, date]:
    """The day under each order of day and month that makes sense of the text."""
    if serial := _SERIAL_DAY.fullmatch(text):
        return dict.fromkeys(("day-first", "month-first"), (SERIAL_EPOCH + timedelta(int(serial[1]))).date())
    parts = re.findall(r"\d{1,4}|[a-z]{3,}", _TIME.sub("", text).casefold())
    numbers = [int(part) for part in parts if part.isdecimal()]
    months = [_MONTHS.index(part[:3]) + 1 for part in parts if part[:3] in _MONTHS]
    if len(numbers) + len(months) != 3 or len(months) > 1:
        return {}
    if numbers[0] > 31:
        day_first = month_first = (numbers[0], *months, *numbers[1:])
    elif months:
        day_first = month_first = (numbers[1], months[0], numbers[0])
    else:
        day_first, month_first = (numbers[2], numbers[1], numbers[0]), (numbers[2], numbers[0], numbers[1])
    days = {"day-first": _valid_day(*day_first), "month-first": _valid_day(*month_first)}
    return {order: day for order, day in days.items() if day}


def _valid_day(year: int, month: int, day: int) -> date | None:
    try:
        return date(year + 2000 if year < 100 else year, month, day)
    except ValueError:
        return None
