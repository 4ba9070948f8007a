import unittest

from ablations.shop.labelled import (
    ESCI_GAINS,
    GRADE_GAINS,
    digest,
    load_folder,
    load_products,
    load_set,
    ndcg,
    reciprocal_rank,
    set_folders,
)
from starter import Product, Variant
from starter.catalogs.config import load_config
from tests.ablations.shop.sets import EXPORT, PRODUCTS, QUERIES, SetTest
from tests.shared import SHARED, needs_shared


class MeasureTest(unittest.TestCase):
    def test_ndcg_of_worked_examples(self):
        cases = [
            ("ab", {"a": 2, "b": 1}, 1),
            ("bxa", {"a": 2, "b": 1}, 2 / 2.63093),
            ("a", {"a": 2, "b": 1}, 2 / 2.63093),
            ("xa", {"a": 5, "x": 0}, 0.63093),
            ("cba", {"a": 1, "b": 0.1, "c": 0.01}, 0.573093 / 1.068093),
            ("", {"a": 1}, 0),
            ("a", {"a": 0}, 0),
        ]
        for ranking, gains, expected in cases:
            self.assertAlmostEqual(ndcg(list(ranking), gains), expected, places=5, msg=ranking)

    def test_only_ten_count_in_the_ranking_and_in_the_ideal(self):
        ranking = list("abcdefghijk")
        self.assertAlmostEqual(ndcg(ranking, {"j": 1}), 0.289065, places=5)
        self.assertEqual(ndcg(ranking, {"k": 1}), 0)
        self.assertEqual(ndcg(ranking[:10], dict.fromkeys(ranking, 1)), 1)

    def test_reciprocal_rank_looks_for_the_highest_gain(self):
        self.assertEqual(reciprocal_rank(list("bxca"), {"a": 2, "b": 1, "c": 2}), 1 / 3)
        self.assertEqual(reciprocal_rank(list("abcdefghijk"), {"k": 1}), 0)
        self.assertEqual(reciprocal_rank(["a"], {"a": 0}), 0)


class LoadingTest(SetTest):
    def test_products_keep_their_fields_under_a_digest(self):
        products = {product.title: product for product in load_set(*self.files()).products}
        sofa = Product(digest("sofa"), "Velvet sofa", "", "Acme", ("Home", "Seats"), variants=(Variant(price=300),))
        self.assertEqual(products["Velvet sofa"], sofa)
        self.assertEqual(products["Brass lamp"].attributes, (("Color", "gold"),))
        self.assertEqual(products["Stoneware mug"].popularity, 40)
        self.assertEqual(digest("abc"), "ba7816bf8f01cfea")

    def test_row_order_is_hidden(self):
        self.assertEqual(load_set(*self.files()).products, load_set(*self.files(PRODUCTS[::-1])).products)

    def test_a_query_is_one_turn_unless_it_has_turns(self):
        talk = {"query": "a rug. wool", "turns": ["a rug.", "wool"], "labels": {"rug": 1}}
        first, second = load_set(*self.files(queries=[QUERIES[0], talk])).queries
        self.assertEqual(first, ("q1", "mugs", ("mugs",), {digest("mug"): 2, digest("kettle"): 0}))
        self.assertEqual(second, ("2", "a rug. wool", ("a rug.", "wool"), {digest("rug"): 1}))

    def test_a_folder_named_for_esci_has_its_gains_unless_told(self):
        for name, given, gain in (
            ("esci-x", None, 0.1),
            ("esci-x", GRADE_GAINS, 2),
            ("x", None, 2),
            ("x", (0, 1, 3), 3),
        ):
            labelled = load_folder(self.set_folder(name), given)
            self.assertEqual((labelled.name, labelled.queries[0].gains[digest("mug")]), (name, gain))

    def test_a_folder_of_folders(self):
        folders = [self.set_folder("b"), self.set_folder("a")]
        self.assertEqual(set_folders(self.folder), folders[::-1])
        self.assertEqual(set_folders(folders[0]), folders[:1])

    def test_a_spreadsheet_s_labels(self):
        labels = self.text("labels.csv", "\ufeffGrade;Query;ID\n2;mug;mug\n1;wool rug;rug\n0,5;mug;'rug\n2;mug;mug\n")
        mug, rug = load_set(self.text("shop.csv", EXPORT), labels).queries
        self.assertEqual(mug, ("mug", "mug", ("mug",), {digest("mug"): 2, digest("rug"): 0.5}))
        self.assertEqual(rug.gains, {digest("rug"): 1})

    def test_a_sold_out_product_is_not_expected(self):
        labels = self.text("labels.csv", "query,id,grade\nmug,mug,1\nmug,cup,2\ncup,cup,2\ncup,rug,0\n")
        labelled = load_set(self.text("shop.csv", EXPORT), labels)
        self.assertEqual([query.gains for query in labelled.queries], [{digest("mug"): 1}])
        self.assertEqual(labelled.left_out, ("cup",))

    def test_the_challenge_s_catalog(self):
        catalog = self.write([{"parent_asin": "mug", "title": "Stoneware mug", "rating_number": 7}])
        self.assertEqual([(p.id, p.popularity) for p in load_products(catalog)], [(digest("mug"), 7)])

    def test_sales_name_products_by_their_own_ids(self):
        config = load_config({"sales": self.text("sales.csv", "ID,Count\nrug,9\n")})
        for catalog in self.write(PRODUCTS), self.text("shop.csv", EXPORT):
            sold = {product.title: product.popularity for product in load_products(catalog, config)}
            self.assertEqual((sold["Wool rug"], sold["Stoneware mug"]), (9, 0))

    @needs_shared
    def test_the_public_sets(self):
        sets = map(load_folder, set_folders(SHARED / "queries"))
        found = {labelled.name: (len(labelled.queries), len(labelled.products), labelled.gains) for labelled in sets}
        expected = {
            "esci-a": (150, 6764, ESCI_GAINS),
            "esci-b": (140, 3522, ESCI_GAINS),
            "pscon": (242, 773, GRADE_GAINS),
            "wands": (185, 5113, GRADE_GAINS),
        }
        self.assertEqual(found, expected)


class BadInputTest(SetTest):
    def test_queries(self):
        cases = [
            ({"labels": {"vase": 1}}, "no product in catalog.jsonl has the id 'vase'"),
            ({"labels": {}}, '"labels" must grade at least one product'),
            ({"labels": ["mug"]}, '"labels" must grade'),
            ({"labels": {"mug": "good"}}, 'a grade must be a number from 0 to 1,000,000, not "good"'),
            *(({"labels": {"mug": grade}}, "a grade must be") for grade in (-1, True, None, float("nan"), 10**400)),
            ({"query": " "}, '"query" must be text'),
            ({"turns": "mug"}, '"turns" must be a list'),
            ({"turns": ["mug", 3]}, '"turns" must be a list'),
            ({"id": "q1"}, "the id 'q1' is also on line 1"),
            ({"id": []}, '"id" must be'),
        ]
        for change, cause in cases:
            files = self.files(queries=[QUERIES[0], QUERIES[1] | change])
            self.assert_refused(f"queries.jsonl:2: {cause}", "judge", *files)

    def test_spreadsheets(self):
        cases = [
            ("query,id\nmug,mug\n", ":1: no 'grade' column"),
            ("query,id,grade\n", ":1: there are no labels"),
            ("query,id,grade\nmug,mug,\n", ":2: the row has no grade"),
            ("query,id,grade\nmug,mug,high\n", ":2: a grade must be a number"),
            ("query,id,grade\nmug,mug,1\nmug,vase,1\n", ":3: no product in catalog.jsonl has the id 'vase'"),
            ("query,id,grade\nmug,mug,1\nmug,mug,2\n", ":3: line 2 gives this query and product another grade"),
            ("query,id,grade\nmug,mug,0\n", ": no query gives a gain above 0"),
            ("", ": the file is empty"),
        ]
        for content, cause in cases:
            self.assert_refused(f"labels.csv{cause}", "judge", self.write(PRODUCTS), self.text("labels.csv", content))

    def test_products(self):
        cases = [
            ({"title": "Vase"}, 'the product has no "id"'),
            ({"id": "vase"}, 'the product has no "title"'),
            ({"id": "rug", "title": "Vase"}, "the id 'rug' is also on line 4"),
            ({"id": "vase", "title": "Vase", "price": "9"}, '"price" must be a number, 0 or more, not "9"'),
            ({"id": "vase", "title": "Vase", "categories": "Home"}, '"categories" must be a list'),
            ({"id": "vase", "title": "Vase", "attributes": {"Size": 3}}, '"attributes" must be an object of texts'),
        ]
        for row, cause in cases:
            self.assert_refused(f"catalog.jsonl:6: {cause}", "judge", *self.files([*PRODUCTS, row]))

    def test_a_grade_with_no_gain(self):
        self.assert_refused("queries.jsonl:1: the grade 2 has no gain", "judge", *self.files(), "--gains", "0,1")

    def test_paths(self):
        self.assert_refused("no queries.jsonl in this folder", "judge", self.folder)
        self.assert_refused("not a folder", "judge", self.write(PRODUCTS))
        self.assert_refused("absent.csv: cannot read", "judge", self.write(PRODUCTS), self.folder / "absent.csv")
