"""A served export that changes: what is taken, what is refused, and how the owner overrules that."""

import gc
import json
import os
import subprocess
import threading
import unittest
import weakref
from datetime import date
from unittest import mock

from starter.apps import live, options
from starter.apps.replacement import why_unfit
from starter.catalogs import listings
from starter.catalogs.config import Config
from starter.catalogs.product import Product, Variant
from starter.catalogs.records import Summary
from starter.errors import InputError
from starter.finder import Finder
from starter.indexing.build import build_index
from tests.shared import ROOT
from tests.starter.toys import listing

from .live_case import LiveTest, mugs, rename_into_place, wait_until
from .served import WHITTLE, ask

AS_WOOCOMMERCE = "ID,Type,Name,Published,In stock?,Regular price\n" + "".join(
    f"{number},simple,Mug {number},1,1,5\n" for number in range(1, 7)
)


BOOTS = "name,stock,price\nClog,4,40\nMule,2,55\nRidge Boot,3,129\nFell Boot,3,189\n"
BOOTS_WITH_TEXT = 'name,price,description,stock\nClog,40,"Oak",4\nMule,55,"Soft,\nred",2\nFell Boot,189,"Tall",3\n'
ORDERS = "Name,Email,Financial Status,Lineitem name,Price\n" + "".join(
    f"#100{number},jo{number}@x.example,paid,Mug,5\n" for number in range(6)
)


class WrongExportTest(LiveTest):
    def prices(self):
        products = ask(self.app, "/api/turn", {"message": "", "top_k": 20}).json["products"]
        return {product["title"]: product["price"] for product in products}

    def test_an_export_cut_at_any_place_within_a_row_changes_no_price(self):
        for whole in (BOOTS, BOOTS_WITH_TEXT, BOOTS.rstrip()):
            self.export.write_text(whole, encoding="utf-8")
            self.serve()
            prices = self.prices()
            for length in range(whole.index("Mule") + 1, whole.rindex("9" if "Clog,4," in whole else ",3") + 1):
                if "\n" not in whole[length - 1 : length + 1]:  # Cut between two rows, it is only a smaller shop.
                    rename_into_place(self.export, whole[:length])
                    with self.subTest(whole[:length]):
                        self.assertEqual((self.health()[1], self.prices()), (True, prices))

    def test_a_whole_export_needs_no_last_line_break(self):
        self.export.write_text(BOOTS, encoding="utf-8")
        self.serve()
        rename_into_place(self.export, BOOTS.replace("189\n", "149"))
        self.assertEqual((self.health(), self.prices()["Fell Boot"]), ((4, False), 149))

    def test_an_export_of_orders_is_never_served(self):
        self.serve()
        rename_into_place(self.export, ORDERS)
        self.export.with_name("shop.csv.accept").touch()
        self.assertEqual(self.health(), (6, True))
        self.assertIn("a table of orders or customers", self.errors.getvalue())
        self.assertNotIn("@", json.dumps(ask(self.app, "/api/turn", {"message": ""}).json))

    def test_a_feeds_item_goes_when_it_expires_even_from_a_saved_index(self):
        rows = (f"{id},Mug {id},in stock,5 USD,,{day}\n" for id, day in (("a", "2030-01-31"), ("b", ""), ("c", "")))
        self.export.write_text("id,title,availability,price,image_link,expiration_date\n" + "".join(rows))
        build_index(self.export, Config(), today=date(2030, 1, 1))
        self.serve("--today", "2030-01-31")
        self.assertEqual((self.health(), bool(self.live().saved_index)), ((3, False), True))
        self.live._args.today = date(2030, 2, 1)
        self.assertEqual(self.health(), (2, False))
        self.assertEqual(len(Finder(self.export, config={}, today=date(2030, 1, 15))), 3)


class ChangingExportTest(LiveTest):
    def setUp(self):
        super().setUp()
        self.settings = self.folder / "shop.json"
        self.settings.write_text("{}")
        self.export.write_text("id,title,price\nred,Red Mug,5\nblue,Blue Mug,6\n")
        self.serve("--config", self.settings)

    def test_a_new_export_is_served_and_an_old_history_still_works(self):
        history = ask(self.app, "/api/turn", {"message": "a mug under 8"}).json["history"]
        history = ask(self.app, "/api/reject", {"product_id": "red", "history": history}).json["history"]
        self.export.write_text("id,title,price\ngold,Gold Mug,50\ngreen,Green Mug,7\n")
        reply = ask(self.app, "/api/turn", {"message": "", "history": history}).json
        self.assertEqual([(p["id"], len(p["unmet"])) for p in reply["products"]], [("green", 0), ("gold", 1)])

    def test_new_settings_are_applied(self):
        self.settings.write_text('{"currency": "EUR"}')
        self.assertEqual(ask(self.app, "/api/product", {"product_id": "red"}).json["currency"], "EUR")

    def test_a_broken_or_missing_file_keeps_the_old_catalog_until_it_is_mended(self):
        harms = [lambda: self.export.write_bytes(b"\xff\0"), self.export.unlink, lambda: self.settings.write_text("{")]
        for count, harm in enumerate(harms, 1):
            harm()
            self.assertEqual([self.health(), self.health()], [(2, True)] * 2)
            self.assertEqual(self.errors.getvalue().count("keeping the old catalog"), count)
        self.export.write_text(mugs(3))
        self.settings.write_text("{}")
        self.assertEqual(self.health(), (3, False))

    def test_the_public_reason_quotes_nothing_from_the_files(self):
        self.settings.write_text('{"acme_margin": 40}')
        reason = "the settings, or a file that they name, cannot be used; the server's log has the cause"
        self.assertEqual(self.reason(), reason)
        self.assertRegex(self.errors.getvalue(), "shop.json: .*acme_margin")
        self.settings.write_text("{}")
        self.export.write_text("acme,margin\nsecret,40\n")
        self.assertRegex(
            self.reason(), r"\Athe new catalog cannot be used( at line 1)?; the server's log has the cause\Z"
        )

    def test_an_export_still_being_written_is_not_served(self):
        def read_while_it_grows(*arguments):
            finder = options.finder_from(*arguments)
            self.export.write_text(mugs(3))
            return finder

        self.export.write_text(mugs(1))
        with mock.patch.object(live, "finder_from", read_while_it_grows):
            self.assertEqual(self.health(), (2, False))
        self.assertEqual(self.health(), (3, False))

    def test_a_failure_that_is_not_the_files_fault_is_tried_again(self):
        self.stack.enter_context(mock.patch.object(live, "FIRST_RETRY_SECONDS", 0))
        memory = self.folder / "shoppers.db"
        self.serve("--memory", memory)
        for count, error in (2, MemoryError()), (3, InputError("the memory file is locked", memory)):
            with mock.patch.object(live, "finder_from", side_effect=error):
                self.export.write_text(mugs(count + 1))
                self.assertEqual(self.health(), (count, True))
            self.assertEqual(self.health(), (count + 1, False))

    @unittest.skipUnless(hasattr(os, "mkfifo"), "this system has no named pipes")
    def test_a_pipe_in_the_exports_place_is_not_opened(self):
        self.export.unlink()
        os.mkfifo(self.export)
        self.assertEqual(self.health(), (2, True))
        self.assertIn("no longer a regular file", self.errors.getvalue())


class UnfitExportTest(LiveTest):
    def setUp(self):
        super().setUp()
        self.marker = self.folder / "shop.csv.accept"
        self.serve()

    def test_each_kind_is_refused_and_logged_once(self):
        reasons = {
            AS_WOOCOMMERCE: "it is a WooCommerce CSV, and the catalog was a plain CSV",
            mugs(6, price=""): "it has prices for 0 products, and the catalog had them for 6",
            mugs(2): "it has 2 products, and the catalog had 6",
        }
        for export, reason in reasons.items():
            rename_into_place(self.export, export)
            self.assertEqual(self.health(), (6, True))
            self.assertEqual(self.reason(), f"the new export was refused: {reason}")
            self.assertEqual(self.errors.getvalue().count(f"{self.export}: {reason}"), 1)
            self.assertEqual(self.live().product("m0").variants[0].price, 5)
        rename_into_place(self.export, mugs(3))
        self.assertEqual(self.health(), (3, False))

    def test_the_marker_accepts_one_export_for_every_process(self):
        other = self.opened()
        self.addCleanup(other.close)
        rename_into_place(self.export, mugs(2))
        self.assertEqual(self.health(), (6, True))
        self.assertIn(f"touch {self.marker}", self.errors.getvalue())
        self.marker.touch()
        self.assertEqual((self.health(), len(other())), ((2, False), 2))
        rename_into_place(self.export, AS_WOOCOMMERCE)
        self.assertEqual(self.health(), (2, True))
        self.marker.touch()
        self.assertEqual(self.health(), (6, False))

    def test_a_marker_from_before_the_export_does_not_count_whatever_date_the_export_bears(self):
        def place_a_later_export():
            rename_into_place(self.export, mugs(2))
            os.utime(self.export, (0, 0))
            return self.export.stat().st_ctime_ns > self.marker.stat().st_ctime_ns

        self.marker.touch()
        wait_until(place_a_later_export)
        self.assertEqual(self.health(), (6, True))

    def test_the_signs_of_a_cut(self):
        def shop(price=189, products=4, **signs):
            finder = Finder([Product("boot", "Boot", variants=(Variant(price=price),))])
            finder.export = Summary("plain CSV", products, products, **signs)
            return finder

        self.assertEqual(why_unfit(shop(), shop(cut_at=5)), "it ends in the middle of the row on line 5")
        self.assertEqual(why_unfit(shop(), shop(cut_at=5), is_the_same_export=True), "")
        for new in shop(18, open_end="boot"), shop(None, open_end="boot"), shop(products=3, open_end="boot"):
            self.assertEqual(why_unfit(shop(), new), "it seems to end in the middle of its last row")
        self.assertEqual([why_unfit(shop(), new) for new in (shop(179, open_end="boot"), shop(18))], ["", ""])


class IndexedExportTest(LiveTest):
    def setUp(self):
        super().setUp()
        self.stack.enter_context(mock.patch.object(options, "INDEXED_BYTES", 1))

    def test_the_old_index_stays_until_a_new_export_is_accepted(self):
        self.serve()
        (old,), old_file = self.indexes(), self.live().saved_index.file
        for count in 1, 2:
            rename_into_place(self.export, mugs(count))
            self.assertEqual(self.health(), (6, True))
        self.assertEqual((old.exists(), len(self.indexes())), (True, 2))
        self.assertEqual(self.live().product("m5").title, "Mug 5")
        (self.folder / "shop.csv.accept").touch()
        self.assertEqual(self.health(), (2, False))
        self.assertEqual(list(map(str, self.indexes())), [self.live().saved_index.file.path])
        self.assertRaisesRegex(ValueError, "has been closed", old_file.is_whole)

    def test_listings_outlast_a_broken_replacement(self):
        self.stack.enter_context(mock.patch.object(listings, "SMALL_FILE_BYTES", 0))
        self.export = self.write([listing(f"H{number}", title=f"Hat {number}") for number in range(5)])
        self.serve()
        rename_into_place(self.export, '{"parent_asin": "H0"}\n{"parent_a')
        self.assertEqual(self.health(), (5, True))
        self.assertEqual(len(ask(self.app, "/api/turn", {"message": "hats"}).json["products"]), 5)

    def test_a_damaged_index_is_rebuilt_and_the_request_is_answered(self):
        self.export.write_text(mugs(400))
        self.serve()
        (index,) = self.indexes()
        with index.open("r+b") as file:
            file.seek(index.read_bytes().index(b'["m207","Mug 207"') + len('["m207","'))
            file.write(b"Jug!")
        self.assertEqual(ask(self.app, "/api/product", {"product_id": "m207"}).json["title"], "Mug 207")
        self.assertEqual(self.health(), (400, False))
        self.assertEqual((self.indexes(), b"Jug!" in index.read_bytes()), ([index], False))
        self.assertEqual(self.live().product("m207").title, "Mug 207")
        self.assertFalse(self.live().saved_index.spare.was_needed)
        self.assertEqual(self.errors.getvalue().count("was damaged"), 1)


class WatchingTest(LiveTest):
    poll_seconds = 0.01

    def test_a_new_price_is_loaded_before_any_request(self):
        self.serve()
        rename_into_place(self.export, mugs(6, price=7))
        wait_until(lambda: self.live._finder.product("m0").variants[0].price == 7)
        self.assertEqual(self.health(), (6, False))

    def test_a_dropped_one_is_freed_and_its_thread_ends(self):
        before = set(threading.enumerate())
        finder = self.opened()
        (thread,), dropped = set(threading.enumerate()) - before, weakref.ref(finder)
        del finder
        gc.collect()
        wait_until(lambda: not thread.is_alive())
        self.assertIsNone(dropped())

    def test_mcp_judges_an_export_with_no_call(self):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        with subprocess.Popen([*WHITTLE, "mcp", self.export], cwd=ROOT, text=True, **pipes) as server:
            deadline = threading.Timer(60, server.kill)
            deadline.start()
            self.addCleanup(deadline.cancel)
            print(json.dumps({"jsonrpc": "2.0", "id": 1, "method": "ping"}), file=server.stdin, flush=True)
            self.assertEqual(json.loads(server.stdout.readline())["id"], 1)
            rename_into_place(self.export, mugs(2))
            self.assertTrue(any("it has 2 products, and the catalog had 6" in line for line in server.stderr))
