"""Attributes that say yes or no, and brands that are several or spelt in several ways."""

from starter import Finder
from tests.starter.shop.shops import after, finder, matching, product
from tests.starter.toys import FolderTest


class AttributesTest(FolderTest):
    def from_file(self, text):
        path = self.folder / "export.csv"
        path.write_text(text, encoding="utf-8")
        return Finder(path, config={})

    def test_a_yes_meets_the_attributes_name(self):
        header = "Handle,Title,Variant Price,Waterproof (product.metafields.custom.waterproof)\n"
        shop = self.from_file(header + "a,Trail Jacket,5,TRUE\nb,Town Jacket,5,FALSE\n")
        self.assertEqual(matching(after(shop, "waterproof jacket")), ["a"])
        self.assertEqual(matching(after(shop, "jacket, not waterproof")), ["b"])

    def test_so_does_one_that_differs_between_variants(self):
        shop = self.from_file("id,name,organic\n1,Oats,no\n1,Oats,yes\n")
        self.assertEqual(after(shop, "organic oats").products[0].variant.options, (("organic", "yes"),))

    def test_a_yes_or_no_is_not_asked_for(self):
        jackets = [product(f"Jacket {n}", attributes=(("Lined", ("Yes", "No")[n % 2]),)) for n in range(20)]
        self.assertIsNone(after(finder(*jackets), "jacket").question)

    def test_each_of_several_brands_finds_the_product(self):
        shop = self.from_file('ID,Type,Name,Regular price,Brands\n1,simple,Cap,5,"Elm, Oak"\n2,simple,Cap,5,Ash\n')
        self.assertEqual([matching(after(shop, f"cap by {brand}")) for brand in ("Elm", "Oak")], [["1"], ["1"]])

    def test_a_brand_is_the_same_with_or_without_its_spaces(self):
        shop = finder(product("Cap", brand="Fell Mark"), product("Long Scarf", brand="FELLMARK"), product("Belt"))
        for said in ("by fell mark", "by fellmark"):
            self.assertCountEqual(matching(after(shop, said)), ["Cap", "Long Scarf"], said)
