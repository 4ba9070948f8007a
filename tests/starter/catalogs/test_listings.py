import gzip
from unittest import mock

from starter import InputError
from starter.catalogs import listings
from starter.catalogs.listings import ListingFile, read_listings
from tests.starter.toys import FolderTest, listing

ROW = b'{"parent_asin": "A"}\n'


class ListingsTest(FolderTest):
    def saved(self, content, name="catalog.jsonl"):
        (self.folder / name).write_bytes(content)
        return self.folder / name

    def test_bad_files_name_the_line_and_cause(self):
        cases = {
            b"": ": the catalog holds no products",
            ROW + b'{"parent_asin": "B", "ti': ":2: not valid JSON, or cut short",
            ROW.strip() + b"," + ROW + b'{"parent_asin": "C"\n"title": "x"}\n': ":1: the line is not a JSON object",
            ROW + b"\n[1]\n": ":3: the line is not a JSON object",
            b"{}\n": ":1: the row has no parent_asin",
            ROW + b'{"parent_asin": "caf\xe9"}': ":2: the text is not UTF-8",
            b"[" * 100_000: ":1: not valid JSON",
            ROW + b"x" * 2_000_000: ":2: the line is longer than the limit",
        }
        for content, expected in cases.items():
            for path in self.saved(content), self.saved(gzip.compress(content), "catalog.jsonl.gz"):
                with self.assertRaises(InputError) as caught:
                    read_listings(path)
                self.assertTrue(str(caught.exception).startswith(f"{path}{expected}"), caught.exception)

    def test_missing_and_truncated_files(self):
        for path in self.folder / "absent.jsonl", self.folder, self.saved(gzip.compress(ROW)[:-6], "cut.jsonl.gz"):
            with self.assertRaisesRegex(InputError, "cannot read the catalog"):
                read_listings(path)

    def test_byte_order_mark_crlf_blank_lines_and_repeated_ids(self):
        path = self.saved(b'\xef\xbb\xbf{"parent_asin": 1}\r\n\r\n  \r\n{"parent_asin": "1", "title": "last"}')
        self.assertEqual([(product.id, product.title) for product in read_listings(path)], [("1", "last")])
        file = ListingFile(path)
        offsets, rows = zip(*file.rows(), strict=True)
        self.assertEqual(file.rows_at(offsets), list(rows))

    def test_rating_counts_of_any_kind(self):
        counts = ["12", "1,200", 2.5, -4, None, "many", [], float("nan"), float("inf"), 10**400]
        products = read_listings(self.write([listing(str(n), ratings=count) for n, count in enumerate(counts)]))
        self.assertEqual([product.popularity for product in products], [12, 1200, 2.5, 0, 0, 0, 0, 0, 0, 0])

    def test_a_large_file_that_changes_is_not_misread(self):
        with mock.patch.object(listings, "SMALL_FILE_BYTES", 0):
            file = ListingFile(self.saved(ROW))
            self.saved(ROW * 2)
            with self.assertRaisesRegex(InputError, "has changed"):
                file.rows_at([0])
