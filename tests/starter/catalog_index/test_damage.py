"""Whatever becomes of a saved index's bytes, the answers stay right."""

import random
import sqlite3
from contextlib import closing, suppress

from starter import Agent, Finder, InputError
from starter.catalog_index.index_file import DamagedIndex, IndexFile, write_mapping
from starter.catalogs.config import Config
from starter.indexing.build import build_index
from tests.starter.shop.shops import after
from tests.starter.toys import FolderTest, browsing, listing

PAGE_BYTES = 4096
HATS = [listing(f"H{n}", ["Imported", f"Brim {n}"], ratings=n, title=f"Hat {n}", price=n + 5) for n in range(20)]


def with_each_page_zeroed(whole):
    for start in range(0, len(whole), PAGE_BYTES):
        yield whole[:start] + bytes(PAGE_BYTES) + whole[start + PAGE_BYTES :]


def with_four_bytes_changed(whole, rng):
    """Anywhere, or as often among the pointers at the start of a page."""
    start = rng.randrange(0, len(whole), PAGE_BYTES) + rng.randrange(rng.choice([40, PAGE_BYTES - 4]))
    return whole[:start] + rng.randbytes(4) + whole[start + 4 :]


class IndexFileTest(FolderTest):
    def test_a_lookup_is_right_or_reports_damage(self):
        mapping = {f"key \ud800{number}": b"%d " % number * (300 if number % 20 == 0 else 9) for number in range(120)}
        path, rng, noticed = self.folder / "index.sqlite", random.Random(1), 0
        with closing(sqlite3.connect(path)) as database, database:
            write_mapping(database, "things", mapping)
        whole = path.read_bytes()
        damaged = [*with_each_page_zeroed(whole), *(with_four_bytes_changed(whole, rng) for _ in range(300))]
        for content in whole, *damaged:
            path.write_bytes(content)
            with closing(IndexFile(str(path))) as file:
                try:
                    for key in *mapping, "absent":
                        self.assertEqual(file.value("things", key), mapping.get(key, b""))
                except DamagedIndex:
                    self.assertIsNot(content, whole)
                    noticed += 1
        self.assertGreater(noticed, len(damaged) / 3)


class RecoveryTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.catalog = self.write(HATS)

    def agent_replies(self):
        agent = Agent(self.catalog)
        said = browsing(HATS[0]), "an imported hat with brim 7, under $15"
        replies = [agent.respond(message, message, 1) for message in said], agent.explain(said[1])
        with suppress(AttributeError):  # it has no index
            agent._index.store.close()
        return replies

    def finder_replies(self):
        with closing(Finder(self.catalog)) as finder:
            return after(finder, "imported hats under 12"), [finder.product(row["parent_asin"]) for row in HATS]

    def test_any_zeroed_page_leaves_the_replies_as_they_were(self):
        for replies in self.agent_replies, self.finder_replies:
            right, index = replies(), build_index(self.catalog, Config())
            set_aside = 0
            for content in with_each_page_zeroed(index.read_bytes()):
                index.write_bytes(content)
                self.assertEqual(replies(), right)
                set_aside += not index.exists()
            self.assertGreaterEqual(set_aside, 4)
            index.unlink(missing_ok=True)

    def test_a_changed_card_or_record(self):
        for replies in self.agent_replies, self.finder_replies:
            right, index = replies(), build_index(self.catalog, Config())
            index.write_bytes(index.read_bytes().replace(b"Brim 7", b"Trim 8"))
            self.assertEqual(replies(), right)
            self.assertEqual([path.name for path in index.parent.iterdir()], [f"{index.name}.damaged"])

    def test_a_catalog_that_has_changed_is_not_mixed_with_the_index(self):
        index = build_index(self.catalog, Config())
        index.write_bytes(index.read_bytes().replace(b"Brim 7", b"Trim 8"))
        finder = Finder(self.catalog)
        self.write(HATS[5:])
        with self.assertRaisesRegex(InputError, "damaged, and its catalog has changed"):
            finder.product("H7")

    def test_an_index_that_was_rebuilt_meanwhile_is_used_and_left_alone(self):
        index = build_index(self.catalog, Config())
        index.write_bytes(index.read_bytes().replace(b"Brim 7", b"Trim 8"))
        finder = Finder(self.catalog)
        rebuilt = build_index(self.catalog, Config())
        self.assertIn("Brim 7", finder.product("H7").description)
        with closing(finder.saved_index.spare()) as spare:
            self.assertEqual((spare.file.path, rebuilt.exists()), (str(rebuilt), True))
