import os
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import date
from unittest import mock

from evaluator import Customer, load_catalog, play_session
from evaluator.sessions import session_from
from evaluator.synthetic import draw_sessions, generate_products, target_weights
from starter import Agent, Finder, InputError, Settings
from starter.apps.options import DEMO_SHOP
from starter.catalog_index import cache
from starter.catalog_index.saved import SavedStore
from starter.catalogs.config import Config
from starter.indexing import agent_part
from starter.indexing.build import build_index
from tests.shared import ROOT
from tests.starter.shop.shops import after
from tests.starter.toys import EDGE_CATALOG, FolderTest, browsing, listing

HATS = [listing(f"H{n}", ["Imported", f"Brim {n}"], ratings=n) for n in range(30)]


def is_indexed(user):
    return bool(user.saved_index) if isinstance(user, Finder) else isinstance(user._index.store, SavedStore)


class SameRepliesTest(FolderTest):
    def played(self, path):
        agent, catalog = Agent(path), load_catalog(path)
        sessions = [session_from(row) for row in draw_sessions(target_weights(path, uniform=True), 40)]
        records = [play_session(agent, s, catalog, Customer(who)) for who in ("scripted", "all") for s in sessions]
        agent.respond("s", "black leather belt", 1, 10)
        return is_indexed(agent), [[turn.reply for turn in record.turns] for record in records], agent.explain("s")

    def test_agent_on_several_cores(self):
        for path in EDGE_CATALOG, self.write(generate_products(700, categories=6)):
            indexed, *plain = self.played(path)
            self.assertFalse(indexed)
            with mock.patch.object(agent_part, "CHUNK", 256):
                build_index(path, Config(), cores=2)
            self.assertEqual(self.played(path), (True, *plain))

    def test_opening_moves_are_served_only_to_the_agent_that_planned_them(self):
        class Subclass(Agent):
            pass

        path = self.write(HATS)
        build_index(path, Config())
        for kind, plans in (Agent, False), (Subclass, True):
            with mock.patch.object(Agent, "_decide", return_value=("other", ())) as decide:
                kind(path).respond("s", browsing(HATS[0]), 1, 10)
            self.assertEqual(decide.called, plans)

    def test_finder(self):
        sale = self.folder / "sale.csv"
        sale.write_text(
            "ID,Type,Name,Published,In stock?,Regular price,Sale price,Date sale price ends\n"
            "1,simple,Black boots,1,1,20,8,2026-06-02\n"
        )
        for path in DEMO_SHOP, EDGE_CATALOG, sale:
            plain = Finder(path, today=date(2026, 6, 1))
            build_index(path, Config())
            saved = Finder(path, today=date(2026, 6, 1))
            self.assertEqual((is_indexed(plain), is_indexed(saved)), (False, True))
            said = "black boots or belts", "none of these", "Fellmark, size 9, lether"
            for count in 1, 2, 3:
                self.assertEqual(after(saved, *said[:count]), after(plain, *said[:count]))


class ChecksTest(FolderTest):
    def setUp(self):
        super().setUp()
        self.catalog = self.write(HATS)
        self.index = build_index(self.catalog, Config())

    def test_a_changed_catalog_of_the_same_size_and_date(self):
        status = self.catalog.stat()
        self.catalog.write_bytes(self.catalog.read_bytes().replace(b"Imported", b"Exported"))
        os.utime(self.catalog, ns=(status.st_atime_ns, status.st_mtime_ns))
        self.assertFalse(is_indexed(Agent(self.catalog)))

    def test_other_settings_or_weights(self):
        self.assertTrue(is_indexed(Agent(self.catalog)))
        self.assertFalse(is_indexed(Agent(self.catalog, settings=Settings(prior_exponent=0.5))))
        self.assertFalse(is_indexed(Agent(self.catalog, weights={})))

    def test_an_edit_or_a_move_at_any_depth_of_the_source(self):
        def is_indexed_after(change):
            library = shutil.copytree(ROOT / "starter", self.folder / change.__name__)
            change(library)
            with mock.patch.object(cache, "LIBRARY_FOLDER", str(library)):
                return is_indexed(Agent(self.catalog))

        def nothing(library):
            (library / "notes.txt").touch()

        def deep_edit(library):
            (library / "apps" / "web" / "origins.py").write_text("")

        def new_folder(library):
            (library / "shop" / "new").mkdir()
            (library / "shop" / "new" / "rules.py").touch()

        def move(library):
            (library / "memory").rename(library / "memory2")

        changes = nothing, deep_edit, new_folder, move
        self.assertEqual(list(map(is_indexed_after, changes)), [True, False, False, False])

    def test_without_the_source_no_index_is_used_or_built(self):
        with mock.patch.object(cache, "LIBRARY_FOLDER", str(self.folder / "gone")):
            self.assertFalse(is_indexed(Agent(self.catalog)))
            with self.assertRaisesRegex(InputError, "Whittle's source is not in"):
                build_index(self.catalog, Config())

    def test_an_index_for_the_agent_alone_is_not_used_by_a_shop(self):
        self.assertTrue(is_indexed(Finder(self.catalog)))
        whole = self.index.stat().st_size
        self.assertLess(build_index(self.catalog, Config(), agent_only=True).stat().st_size, whole)
        self.assertTrue(is_indexed(Agent(self.catalog)))
        self.assertFalse(is_indexed(Finder(self.catalog)))
        self.assertEqual(after(Finder(self.catalog), "H7").products[0].id, "H7")

    def test_a_changed_sales_file(self):
        sales = self.folder / "sales.csv"
        sales.write_text("id,sales\nH1,4\n")
        config = Config(sales=str(sales))
        build_index(self.catalog, config)
        self.assertTrue(is_indexed(Finder(self.catalog, config=config)))
        sales.write_text("id,sales\nH2,40\n")
        self.assertEqual(after(Finder(self.catalog, config=config), "hats").products[0].id, "H2")

    def test_truncated_and_foreign_files_are_passed_over_and_left_alone(self):
        whole = self.index.read_bytes()
        with closing(sqlite3.connect(self.folder / "other.db")) as other:
            other.execute("CREATE TABLE parts (name, data)")
        of_another = build_index(self.write(HATS[:9], "other.jsonl"), Config()).read_bytes()
        foreign = (self.folder / "other.db").read_bytes()
        for content in b"", whole[:100], whole[:-4096], whole[:-1], b"not a database" * 99, foreign, of_another:
            self.index.write_bytes(content)
            agent = Agent(self.catalog)
            self.assertFalse(is_indexed(agent))
            self.assertEqual(agent.respond("s", browsing(HATS[0]), 1, 10)["recommendations"], [{"parent_asin": "H29"}])
            self.assertEqual(self.index.read_bytes(), content)

    def test_a_bad_catalog_leaves_no_draft(self):
        self.catalog.write_text('{"parent_asin": "H1"}\n{')
        with self.assertRaisesRegex(InputError, "catalog.jsonl:2: not valid JSON"):
            build_index(self.catalog, Config())
        self.assertEqual(list(self.index.parent.iterdir()), [self.index])

    def test_a_killed_builder_and_two_at_once_do_no_harm(self):
        program = (
            "import os, sys; from starter.indexing.build import *\n"
            "build_index(sys.argv[1], Config(), progress=lambda text: sys.argv[2] in text and os._exit(9))"
        )

        def builder(dying_at):
            return subprocess.Popen([sys.executable, "-c", program, self.catalog, dying_at], cwd=ROOT)

        before = self.index.read_bytes()
        self.assertEqual([builder(step).wait() for step in ("Indexing", "Planning")], [9, 9])
        self.assertEqual(self.index.read_bytes(), before)
        self.index.unlink()
        self.assertEqual([process.wait() for process in (builder("never"), builder("never"))], [0, 0])
        self.assertTrue(is_indexed(Agent(self.catalog)))
