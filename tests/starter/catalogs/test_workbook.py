"""Workbooks and zips."""

import zipfile
from datetime import date
from unittest import mock

from starter.catalogs.product import Sale
from tests.starter.catalogs import savings
from tests.starter.catalogs.savings import text_cell, workbook, workbook_parts, zipped
from tests.starter.catalogs.shop_case import ShopCase

SALE_HEADERS = ("ID", "Type", "Name", "Regular price", "Sale price", "Date sale price ends")


def book(headers, *rows, **parts):
    data = "".join(f"<row>{row}</row>" for row in ("".join(map(text_cell, headers)), *rows))
    return zipped(workbook_parts(data, **parts))


def limit_of(size):
    """So that a test need not pack hundreds of megabytes."""
    return mock.patch("starter.catalogs.sources.archive.MAX_BYTES", size)


class WorkbookTest(ShopCase):
    def test_formulas_give_their_stored_values(self):
        name, price = '<c t="str"><f>A9&amp;B9</f><v>Red Mug</v></c>', "<c><f>C9*1.2</f><v>19.899999999999999</v></c>"
        product = self.product(book(["name", "price"], name + price))
        self.assertEqual((product.title, product.variants[0].price), ("Red Mug", 19.9))

    def test_a_broken_formula_costs_only_its_cell(self):
        shop = self.shop(book(["name", "price"], text_cell("Mug") + '<c t="e"><f>1/0</f><v>#DIV/0!</v></c>'))
        self.assertEqual((shop.format, len(shop.products)), ("plain workbook", 1))
        self.assertEqual(shop.unreadable, ((2, "price", "'#DIV/0!' is not a number"),))

    def test_a_currencys_format_is_no_date_and_a_formula_may_lack_its_value(self):
        cells = f'<c s="{savings.AS_DOLLARS}"><v>12.5</v></c><c><f>A1</f><v/></c>'
        shop = self.shop(book(["name", "price", "stock"], text_cell("Mug") + cells))
        self.assertEqual((shop.products[0].variants[0].price, shop.unreadable[0][:2]), (12.5, (2, "stock")))

    def test_a_stored_number_is_never_ambiguous(self):
        product = self.product(
            workbook([["name", "price", "weight (kg)"], ["Bolt", "1.299", "1.125"]]), decimal_mark=","
        )
        self.assertEqual((product.variants[0].price, product.variants[0].grams), (1.299, 1125))

    def test_numbers_read_as_they_are_shown(self):
        cells = f'<c s="{savings.AS_FIVE_DIGITS}"><v>42</v></c><c s="{savings.AS_PERCENT}"><v>0.135</v></c>'
        product = self.product(
            book(["name", "sku", "alcohol", "ean"], text_cell("Rum") + cells + "<c><v>8.712345678906E+12</v></c>")
        )
        self.assertEqual((product.id, product.attributes), ("00042", (("alcohol", "13.5%"),)))
        self.assertEqual(product.variants[0].codes, ("8712345678906",))

    def test_days_are_serial_numbers(self):
        row = "".join(map(savings.typed_cell, ("1", "simple", "Pot", "20", "15")))
        ends = {
            "styled": book(SALE_HEADERS, row + '<c s="1"><v>47508.999</v></c>'),
            "bare": book(SALE_HEADERS, row + "<c><v>47508</v></c>"),
            "from 1904": book(SALE_HEADERS, row + '<c s="1"><v>46046</v></c>', properties='<workbookPr date1904="1"/>'),
        }
        for way, content in ends.items():
            self.assertEqual(self.product(content).variants[0].sale, Sale(15, None, date(2030, 1, 25)), way)

    def test_shared_strings_and_sparse_rows(self):
        strings = '<si><r><t>Tall</t></r><r><t xml:space="preserve"> Mug_x000D__x001B_</t></r><rPh><t>x</t></rPh></si>'
        header = text_cell("brand") + text_cell("name")
        data = f'<row r="3">{header}</row><row r="7"><c r="B7" t="s"><v>0</v></c></row>'
        product = self.product(zipped(workbook_parts(data, strings)))
        self.assertEqual((product.title, product.brand), ("Tall Mug", ""))

    def test_a_zip_past_the_limit_is_refused_before_it_is_unpacked(self):
        size, opened, really_open = 100_000, [], zipfile.ZipFile.open

        def opening(archive, member):
            opened.append(member.file_size)
            return really_open(archive, member)

        for members in ({"export.csv": b"a" * size}, workbook_parts("", strings=" " * size)):
            content = zipped(members)
            with limit_of(size - 1), mock.patch.object(zipfile.ZipFile, "open", autospec=True, side_effect=opening):
                self.assert_refused(content, None, "unpacks to more than the limit")
        self.assertLess(sum(opened), size // 10)

    def test_a_zip_that_understates_its_size_is_not_unpacked(self):
        content = zipped({"export.csv": b"a" * 1_000_000}).replace((1_000_000).to_bytes(4, "little"), b"\x10\0\0\0")
        self.assert_refused(content, None, "damaged")

    def test_cells_that_multiply_are_refused(self):
        repeated = book(["name"], *['<c t="s"><v>0</v></c>'] * 300, strings=f"<si><t>{'a' * 2**20}</t></si>")
        self.assert_refused(repeated, None, "unpacks to more than the limit")
        with mock.patch("starter.catalogs.sources.workbook.MAX_CELLS", 100_000):
            self.assert_refused(book(["name"], *['<c r="XFD1"><v>1</v></c>'] * 10), None, "more than the limit")

    def test_bad_zips(self):
        entities = workbook_parts("") | {"xl/styles.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a/>'}
        cases = [
            (zipped({"a.csv": "name\nMug", "b.csv": "name\nJug"}), None, "holds 2 files (a.csv, b.csv)"),
            (zipped({}), None, "holds no file"),
            (zipped({"a.csv": "name\nMug"})[:-30], None, "damaged or cut short"),
            (zipped({"a.csv": "name\nMug"}, zipfile.ZIP_BZIP2), None, "unusual compression"),
            (zipped({"a.zip": zipped({"a.csv": "name\nMug"})}), None, "a zip within a zip"),
            (zipped({"mimetype": "", "content.xml": ""}), None, "OpenDocument"),
            (book(["name"], '<c t="s"><v>7</v></c>'), None, "damaged"),
            (zipped(workbook_parts("")), None, "the file is empty"),
            (zipped(entities), 1, "entities"),
            (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", None, "an old Excel file"),
        ]
        for content, line, cause in cases:
            with self.subTest(cause):
                self.assert_refused(content, line, cause)
