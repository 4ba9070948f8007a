import os
from unittest import mock

from starter import Finder, Product, Variant
from starter.catalogs.config import Config, load_config
from starter.errors import InputError
from tests.shared import FIXTURES
from tests.starter.catalogs.shop_case import ShopCase

VERSION_1 = FIXTURES / "settings" / "version_1.json"


class ConfigTest(ShopCase):
    def test_version_1(self):
        expected = Config(
            encoding="cp1252",
            columns=(("Marge", ""), ("Nom", "Title"), ("Prix", "Price")),
            synonyms=(("sofa", "couch"), ("bum bag", "fanny pack")),
            sales=str(VERSION_1.with_name("sales.csv")),
            currency="EUR",
            address="https://shop.example",
            decimal_mark=",",
            date_order="day-first",
        )
        self.assertEqual(load_config(VERSION_1), expected)
        self.assertEqual(load_config(expected), expected)

    def test_version_1_with_a_language(self):
        path = VERSION_1.with_name("version_1_language.json")
        self.assertEqual(load_config(path), Config(currency="CHF", language="de-ch"))
        finder = Finder([Product("mug", "Tasse", variants=(Variant(price=12),))], config=path)
        self.assertEqual((finder.language, finder.export.warnings), ("de", ()))
        self.assertEqual([wish.high for wish in finder.start().say("höchstens 20 Franken").understood], [20])

    def test_the_environment_names_the_default_file(self):
        with mock.patch.dict(os.environ, WHITTLE_CONFIG=str(VERSION_1)):
            self.assertEqual(load_config(None).currency, "EUR")
            self.assertEqual(load_config({}), Config())
        with mock.patch.dict(os.environ, WHITTLE_CONFIG=""):
            self.assertEqual(load_config(None), Config())

    def test_the_order_of_keys_does_not_change_the_repr(self):
        one, other = (load_config({"columns": dict.fromkeys(keys, "Tags")}) for keys in ("ab", "ba"))
        self.assertEqual(repr(one), repr(other))

    def test_mistakes_name_the_file_and_cause(self):
        cases = {
            '{"version": 2}': "version 2",
            '{"version": "1"}': '"version" must be 1',
            '{"curency": "EUR"}': "did you mean 'currency'?",
            '{"currency": "euro"}': '"currency" must be',
            '{"encoding": "base64"}': '"encoding" must be',
            '{"encoding": 8}': '"encoding" must be',
            '{"columns": ["Nom"]}': '"columns" must be',
            '{"synonyms": ["sofa", "couch"]}': '"synonyms" must be',
            '{"sales": 3}': '"sales" must be',
            '{"address": "shop.example"}': '"address" must be',
            '{"decimal_mark": "comma"}': '"decimal_mark" must be',
            '{"date_order": "dmy"}': '"date_order" must be',
            "[]": "must be a JSON object",
            '{\n"currency": EUR}': ":2: the settings are not valid JSON",
        }
        for text, cause in cases.items():
            with self.subTest(text), self.assertRaises(InputError) as caught:
                load_config(self.write(text, "shop.json"))
            self.assertIn(cause, str(caught.exception))
            self.assertIn("shop.json", str(caught.exception))

    def test_a_record_is_checked_too(self):
        with self.assertRaisesRegex(InputError, '"encoding" must be'):
            load_config(Config(encoding="klingon"))
