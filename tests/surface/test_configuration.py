"""Every released environment variable, and key of a shop's settings, still has its effect."""

import json
import os
import runpy
from datetime import date
from pathlib import Path

from starter import Finder
from tests.surface.support import SHOP, SurfaceTest, json_from
from tests.surface.web_client import Client

MUG = "id,name,price\n1,Mug,5\n"


class ShopSettingsTest(SurfaceTest):
    def finder(self, export, **settings):
        catalog = self.write("shop.csv", export, settings.get("encoding", "utf-8"))
        return Finder(catalog, config=self.write("shop.json", json.dumps(settings)))

    def test_version(self):
        self.assertEqual(len(self.finder(MUG, version=1)), 1)

    def test_encoding(self):
        self.assertEqual(self.finder("id,name\n1,Café\n", encoding="cp1252").product("1").title, "Café")

    def test_columns(self):
        mug = self.finder("id,Nom,Brand\n1,Mug,Odile\n", columns={"Nom": "Title", "Brand": None}).product("1")
        self.assertEqual((mug.title, mug.brand), ("Mug", ""))

    def test_synonyms(self):
        finder = self.finder(MUG + "2,Jug,6\n3,Pan,7\n", synonyms=[["jug", "zarf"]])
        self.assertEqual([match.id for match in finder.start().say("zarf", 1).products], ["2"])

    def test_sales(self):
        self.write("sales.csv", "id,count\n1,120\n")
        self.assertEqual(self.finder(MUG, sales="sales.csv").product("1").popularity, 120)

    def test_currency(self):
        self.assertEqual(self.finder(MUG, currency="EUR").product("1").currency, "EUR")

    def test_address(self):
        finder = self.finder(MUG, address="https://shop.example/item/{id}")
        self.assertEqual(finder.product("1").link, "https://shop.example/item/1")

    def test_decimal_mark(self):
        for mark, price in {".": 1.25, ",": 1250}.items():
            finder = self.finder("id,name,price\n1,Mug,1.250\n", decimal_mark=mark)
            self.assertEqual(finder.product("1").variants[0].price, price)

    def test_date_order(self):
        export = "ID,Type,Name,Regular price,Sale price,Date sale price starts\n1,simple,Mug,5,4,01/02/2030\n"
        for order, day in {"day-first": date(2030, 2, 1), "month-first": date(2030, 1, 2)}.items():
            self.assertEqual(self.finder(export, date_order=order).product("1").variants[0].sale.starts, day)

    def test_they_may_be_a_mapping(self):
        self.assertEqual(Finder(SHOP, config={"currency": "EUR"}).product("mug-1").currency, "EUR")


class VariablesTest(SurfaceTest):
    def deployed(self, **variables):
        """A client of `starter.apps.wsgi:application`, as a new worker would load it."""
        os.environ.update({"WHITTLE_CATALOG": str(SHOP)} | variables)
        return Client(runpy.run_module("starter.apps.wsgi")["application"])

    def test_whittle_catalog(self):
        client = self.deployed(WHITTLE_CATALOG=str(self.write("shop.csv", MUG)))
        self.assertEqual(client.call("GET /healthz").json()["products"], 1)

    def test_whittle_config(self):
        client = self.deployed(WHITTLE_CONFIG=str(self.write("shop.json", '{"currency": "EUR"}')))
        self.assertEqual(client.call("POST /api/product", {"product_id": "mug-1"}).json()["currency"], "EUR")
        self.assertEqual(Finder(SHOP).product("mug-1").currency, "EUR")

    def test_whittle_memory(self):
        self.assertFalse(self.deployed().call("GET /api/memory").json()["available"])
        client = self.deployed(WHITTLE_MEMORY=str(self.folder / "shoppers.db"))
        self.assertTrue(client.call("GET /api/memory").json()["available"])

    def test_whittle_allow_origin(self):
        origins = ["https://shop.example", "https://blog.example"]
        client = self.deployed(WHITTLE_ALLOW_ORIGIN=",".join(origins))
        for origin in origins:
            response = client.call("POST /api/turn", {"message": "boots"}, {"HTTP_ORIGIN": origin})
            self.assertEqual((response.status, response.headers["Access-Control-Allow-Origin"]), (200, origin))

    def test_xdg_cache_home(self):
        index = Path(json_from("starter", "index", SHOP, "--json")["index"])
        self.assertEqual(index.parent, Path(os.environ["XDG_CACHE_HOME"], "whittle", "indexes"))
