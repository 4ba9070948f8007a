import gzip
from datetime import date

from starter.catalogs.product import Sale
from tests.starter.catalogs.shop_case import ShopCase

NAMESPACE = 'xmlns:g="http://base.google.com/ns/1.0"'


def fields(**given):
    given = {"id": "a", "title": "Mug", "availability": "in_stock", "price": "9 USD", **given}
    return "".join(f"<g:{name}>{text}</g:{name}>" for name, text in given.items())


def rss(*items):
    body = "".join(f"\n<item>{item}</item>" for item in items)
    return f'<?xml version="1.0"?><rss {NAMESPACE}><channel><title>Shop</title>{body}</channel></rss>'


class GoogleTest(ShopCase):
    def test_what_is_on_offer(self):
        states = ("in stock", "preorder", "Backorder", "out_of_stock", "")
        shop = self.shop(rss(*(fields(id=n, availability=state) for n, state in enumerate(states)), fields(id="")))
        self.assertEqual([product.id for product in shop.products], ["0", "1", "2"])
        self.assertEqual(shop.left_out, (("3", 5, "sold out"), ("4", 6, "availability is not given"), ("", 7, "no id")))

    def test_only_direct_children_count(self):
        product = self.product(rss("<g:shipping><g:price>4 EUR</g:price></g:shipping>" + fields()))
        self.assertEqual((product.variants[0].price, product.currency), (9, "USD"))

    def test_a_group_is_one_product_under_the_title_its_items_share(self):
        shared = {"item_group_id": "j", "color": "Black/Red", "gender": "female"}
        tall = fields(id="1", title="Jeans - Size 8 Tall", size="8 Tall", availability="out of stock", **shared)
        product = self.product(rss(tall, fields(id="2", title="Jeans - Size 8 Short", size="8 Short", **shared)))
        self.assertEqual((product.id, product.title, product.attributes), ("j", "Jeans", (("Gender", "female"),)))
        self.assertEqual([variant.available for variant in product.variants], [False, True])
        self.assertEqual(product.variants[1].options, (("Color", "Black"), ("Color", "Red"), ("Size", "8 Short")))

    def test_an_item_without_a_group_stands_alone(self):
        feed = rss(fields(id="1"), fields(id="2"), fields(id="3", title="Hat", item_group_id="1"))
        self.assertEqual(self.offered(feed), ["item-1", "2", "1"])

    def test_sale_dates(self):
        sale = {"sale_price": "7 USD", "sale_price_effective_date": "2030-01-02T16:00-08:00/2030-01-04T16:00-08:00"}
        self.assertEqual(
            self.product(rss(fields(**sale))).variants[0].sale, Sale(7, date(2030, 1, 2), date(2030, 1, 4))
        )
        self.assertEqual(self.product(rss(fields(sale_price="7 USD"))).variants[0].sale, Sale(7))

    def test_cdata_and_a_missing_title(self):
        shop = self.shop(rss(fields(title="") + "<description><![CDATA[<p>Tall & thin</p>]]></description>"))
        self.assertEqual(shop.products[0].title, "Tall & thin")
        self.assertEqual(shop.notes[0], "Item 'a' on line 2 has no title.")

    def test_atom_text_and_gzip_give_the_same_product(self):
        link = "https://shop.example/mug"
        feed = rss(fields(link=link, title='"Big" Mug', description="Blue"))
        entry = f'<id>urn:1</id><link href="{link}"/><summary>Blue</summary>' + fields(title='"Big" Mug')
        table = "id\ttitle\tdescription\tlink\timage link\tavailability\tprice\n"
        table += f'a\t"Big" Mug\tBlue\t{link}\t\tin stock\t9 USD'
        for other in (
            f"<feed {NAMESPACE}><entry>{entry}</entry></feed>",
            table,
            gzip.compress(feed.encode()),
            "\n" + feed,
        ):
            self.assertEqual(self.product(other), self.product(feed))

    def test_bad_xml(self):
        self.assert_refused('<!DOCTYPE rss [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>\n<rss>&b;</rss>', 1, "entities")
        self.assert_refused("\n" + rss(fields(title="Salt & pepper")), 3, "not well-formed XML")
        self.assert_refused("<html><body>Not found</body></html>", None, "this is a web page")
        self.assert_refused("<shop></shop>", None, "is it a product feed?")
        self.assert_refused("<a>" * 200, 1, "nested deeper")

    def test_structured_text_highlights_and_details(self):
        source = "<g:digital_source_type>trained_algorithmic_media</g:digital_source_type>"
        detail = "<g:section_name>A</g:section_name><g:attribute_name>{}</g:attribute_name>"
        detail += "<g:attribute_value>{}</g:attribute_value>"
        item = fields(
            title="",
            structured_title=f"{source}<g:content>Tall Mug: XL</g:content>",
            structured_description="<g:content>Thin walls</g:content>",
            product_highlight="Light, yet strong",
            product_detail=detail.format("Kiln", "Gas, slow"),
        )
        item += "<g:product_highlight>Stacks</g:product_highlight>"
        item += f"<g:product_detail>{detail.format('Rim', '1:2')}</g:product_detail>"
        header = (
            "id\tstructured_title\tstructured_description\tavailability\tprice\tproduct_highlight\tproduct_highlight"
        )
        table = f'{header}\tproduct_detail\na\ttrained_algorithmic_media:"Tall Mug: XL"\t:"Thin walls"\tin stock\t9 USD'
        table += '\tLight, yet strong\tStacks\tA:Kiln:"Gas, slow",:Rim:"1:2"\n'
        for export in rss(item), table:
            product = self.product(export).public()
            self.assertEqual(
                (product.title, product.description), ("Tall Mug: XL", "Thin walls\nLight, yet strong\nStacks")
            )
            self.assertEqual(product.attributes, (("Kiln", "Gas, slow"), ("Rim", "1:2")))

    def test_several_product_types(self):
        for item in (
            fields(product_type="A > B, Sale > Summer"),
            fields(product_type="A > B") + fields(product_type="Sale > Summer"),
        ):
            product = self.product(rss(item))
            self.assertEqual((product.categories, product.tags), (("A", "B"), ("Sale", "Summer")))
        self.assertEqual(
            self.product(rss(fields(product_type="Food, Drink > Tea, Coffee"))).categories,
            ("Food, Drink", "Tea, Coffee"),
        )

    def test_an_expired_item_is_not_on_offer(self):
        days = ("2030-01-30", "2030-01-31T23:00-0800", "")
        shop = self.shop(rss(*(fields(id=n, expiration_date=day) for n, day in enumerate(days))))
        self.assertEqual((shop.left_out, shop.sold_out), ((("0", 2, "expired on 2030-01-30"),), ()))
        self.assertEqual(
            [shop.summary.holds_on(date(2030, *day)) for day in ((1, 30), (1, 31), (2, 1))], [False, True, False]
        )

    def test_the_declared_encoding_counts_unless_one_is_set(self):
        feed = rss(fields(title="Crème")).replace("?>", ' encoding="{}"?>')
        for declared, actual, settings in (
            ("ISO-8859-1", "latin-1", {}),
            ("windows-1252", "cp1252", {}),
            ("UTF-16", "utf-16", {}),
            ("UTF-16", "utf-16-be", {}),
            ("ISO-8859-1", "utf-8", {"encoding": "utf-8"}),
            ("UTF-8", "utf-16", {"encoding": "utf-16"}),
        ):
            self.assertEqual(self.product(feed.format(declared).encode(actual), **settings).title, "Crème")
        for declared in ("Shift_JIS", "klingon"):
            self.assert_refused(feed.format(declared), 1, '"encoding"')
