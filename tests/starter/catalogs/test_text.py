import unittest

from starter.catalogs.formats.categories import category_path
from starter.catalogs.text import plain_text, web_address, without_controls


class TextTest(unittest.TestCase):
    def test_plain_text(self):
        cases = {
            "<p>Warm\n<b>wo</b>ol</p><ul><li>One<li>Two</ul>End": "Warm wool\nOne\nTwo\nEnd",
            "<STYLE>p {}</style>a<script>x = '<p>'</script><!-- <p>b -->c": "ac",
            "a&nbsp;\xa0b &amp; c&#x202e;&#27;": "a b & c",
            '<a title="1 > 0">link</a><img alt="5" wide">': "link",
            "<table><tr><td>Weight</td><td>2 kg</td></tr></table>": "Weight 2 kg",
            "under < 5 kg, > 2 kg\nR&D&copy": "under < 5 kg, > 2 kg\nR&D&copy",
            "shown<!-- never closed": "shown",
        }
        for markup, text in cases.items():
            with self.subTest(markup):
                self.assertEqual(plain_text(markup), text)

    def test_controls_go_and_joiners_stay(self):
        self.assertEqual(without_controls("\x1b[31mred\x1b]0;title\x07\x9b\u202e\ufeff\x1b"), "red")
        self.assertEqual(without_controls("می\u200cرود"), "می\u200cرود")

    def test_only_web_addresses_are_kept(self):
        self.assertEqual(web_address("HTTPS://shop.example/a b"), "HTTPS://shop.example/a%20b")
        for address in ("javascript:alert(1)", "data:image/png,x", "mug.png", "http://", "http://[", "//shop.example"):
            self.assertEqual(web_address(address), "")

    def test_the_shops_own_type_comes_last(self):
        self.assertEqual(category_path("Home > Mugs > Travel", "mugs"), ("Home", "Travel", "mugs"))
        for code in ("212", "aa-1-13", ""):
            self.assertEqual(category_path(code, "Mugs"), ("Mugs",))
