"""The file's tables, and the step from each version of them to the next.

Erased words must leave the file's bytes. SQLite zeroes what it frees, but when it moves a row between pages it may
leave a copy behind. It moves only the start of a row: what does not fit in a page goes to *overflow* pages, which stay
where they are. So each fact starts with padding that fills a page, and pages are as small as they can be.
"""

from __future__ import annotations

import json
import sqlite3

VERSION = 2  # it adds `padding` and `request`
APPLICATION_ID = int.from_bytes(b"WhtM", "big")
PAGE_SIZE = 512
MOST_IN_A_PAGE = PAGE_SIZE - 35  # bytes of a row, by SQLite's file format
FACTS = f"""CREATE TABLE facts (
    id INTEGER PRIMARY KEY AUTOINCREMENT, padding BLOB NOT NULL DEFAULT (zeroblob({MOST_IN_A_PAGE})),
    shopper BLOB NOT NULL, wish TEXT NOT NULL, words TEXT NOT NULL, said TEXT NOT NULL, expires TEXT NOT NULL,
    superseded INTEGER NOT NULL DEFAULT 0, request BLOB)"""
FACTS_INDEX = "CREATE INDEX facts_by_shopper ON facts (shopper)"
TALLIES = """CREATE TABLE tallies (
    shopper BLOB NOT NULL, choice BLOB NOT NULL, day TEXT NOT NULL, PRIMARY KEY (shopper, choice, day)
) WITHOUT ROWID"""
FIRST_COLUMNS = "id, shopper, wish, words, said, expires, superseded"
# By the version that they start from, which is 0 for a blank file.
UPGRADES = {
    0: (FACTS, FACTS_INDEX, TALLIES, f"PRAGMA application_id = {APPLICATION_ID}"),
    1: (
        "ALTER TABLE facts RENAME TO old_facts",
        FACTS,
        "UPDATE sqlite_sequence SET name = 'facts'",  # so that an erased fact's id is never given to another
        f"INSERT INTO facts ({FIRST_COLUMNS}) SELECT {FIRST_COLUMNS} FROM old_facts",
        "DROP TABLE old_facts",
        FACTS_INDEX,
    ),
}


def is_sound(database: sqlite3.Connection) -> bool:
    return bool(database.execute("PRAGMA quick_check(1)").fetchone() == ("ok",))


def has_readable_wishes(database: sqlite3.Connection) -> bool:
    try:
        return all(json.loads(wish) for (wish,) in database.execute("SELECT wish FROM facts"))
    except (ValueError, TypeError):
        return False


def upgrade(database: sqlite3.Connection) -> None:
    """To `VERSION`, from a blank file or an earlier version. If it is cut short, the file keeps its old version."""
    database.execute(f"PRAGMA page_size = {PAGE_SIZE}")
    if _version_of(database) == 1:
        database.execute("VACUUM")  # only that changes the size of pages in use
    database.execute("BEGIN IMMEDIATE")
    for statement in UPGRADES.get(_version_of(database), ()):  # another process may have been first
        database.execute(statement)
    database.execute(f"PRAGMA user_version = {VERSION}")
    database.execute("COMMIT")


def _version_of(database: sqlite3.Connection) -> int:
    return int(database.execute("PRAGMA user_version").fetchone()[0])
