from tests.starter.catalogs.shop_case import ShopCase

EXPORT = """Handle,Title,Variant SKU,Variant Price,Status
mug,Mug,M1,5,
mug,,M2,5,
cup,Cup,X,5,
jug,Jug,X,5,
old,Old,,5,draft
"""


class SalesTest(ShopCase):
    def test_counts_add_up_by_handle_or_sku(self):
        sales = self.write('SKU,Units sold\nm1,"1,200"\nM2,3\ncup,4\njug,-1\nold,9\nX,7\nvase,2', "sales.csv")
        shop = self.shop(EXPORT, sales=sales)
        self.assertEqual([product.popularity for product in shop.products], [1203, 4, 0])
        self.assertEqual(
            shop.notes[-2:],
            (
                "Sales rows that match no product were not counted: 'vase' on line 8.",
                "Sales rows that match several products were not counted: 'X' on line 7.",
            ),
        )

    def test_a_popularity_column_in_any_csv(self):
        for export in (
            "Handle,Title,Variant Price,Popularity\na,Mug,5,3\na,,6,4",
            "ID,Type,Name,Regular price,Meta: total_sales\n1,simple,Mug,5,7",
            "id,title,image_link,availability,popularity\n1,Mug,,in_stock,7",
        ):
            self.assertEqual(self.product(export).popularity, 7)

    def test_bad_sales_files(self):
        self.assert_refused(EXPORT, 1, "no 'Count' column", sales=self.write("sku,when\nM1,May", "sales.csv"))
        notes = self.shop(EXPORT, sales=self.write("sku,count\nM1,many", "sales.csv")).notes
        self.assertIn("Line 2 of the sales file was not counted: count 'many' is not a number.", notes)
        self.assert_refused(EXPORT, None, "cannot read the file", sales=self.folder / "absent.csv")
