"""What is taken out of a text, and what a shopper's figures must survive."""

import unittest

from starter.journal.scrubbing import GAP, scrubbed

ADDRESSES = """
    jane.doe@example.com | JANE+shop@mail.example.co.uk | jane @ example.com | jane@ example.com | jane @example.com
    jane . doe @ example . com | jane@example dot com | jane(at)example(dot)com | jane [at] example.com | jane@gmail
    jane.doe @gmail. com | jane.doe @gmail | "jane doe"@example.com
    o'brien_99@163.com | 5551234567@sms.example | zoë@bücher.example | jane＠example．com | राम@उदाहरण.भारत
"""
NUMBERS = """
    5551234567 | 555-123-4567 | 555.123.4567 | 555 123 4567 | (555) 123-4567 | 555-1234 | 555 1234 | 555.1234 | 555-0100
    +1 800 200 3000 | +44 (0)20 7946 0958 | (+49) 30 123456 | 06 12 34 56 78 | 06.12.34.56.78 | 030/1234567 | 2123-4567
    12 34 56 78 | 123 456 789 | 5 5 5 1 2 3 4 | 555 - 123 - 4567 | 555–123–4567 | 555 000 1234 | 800-555-2000
    4111111111111111 | 4111 1111 1111 1111 | 4242-4242-4242-4242 | 4000 0000 0000 0002 | 3782 822463 10005
    112-1234567-7654321 | 1048213 | 12/03/1985 | ٠٥٥٥١٢٣٤٥٦٧ | ５５５－１２３－４５６７ | ९८७६५ ४३२१० | ⑤⑤⑤①②③④
"""
FIGURES = """
    under 1,299.99 | under 1.299,99 | $12999.99 | under 1000000 | 1 000 000 | 1.000.000 | 10 000 - 20 000 | 100-200
    500-1000 | 1000-2000 | 999-1299 | 1250 - 1375 | 19.99-29.99 | 1,299.99-1,499.99 | 2019-2023 | 32x30 | 3840x2160
    sizes 8 9 10 | sizes 8 9 10 11 12 | 38 39 40 41 42 | 12 11 10 9 8 | 8.5 9 9.5 10 | 32/34 36/38 | 104 110 116
    rtx 4070 12gb | rtx 4070 4080 4090 | rtx 4070 2023 | i7-13700k | ryzen 7 7800 32gb | iphone 13 128 256gb
    64 128 256 512 | 120 60 75 cm | 1200 600 750 mm | 1/4-20 3/8-16 | lego 75192 | 225/45 17 | 4k@60hz | 2 @ 49.99
    boots @ home. Thanks | ½ inch | Größe 42
"""


def cases(table):
    return [case.strip() for line in table.strip().split("\n") for case in line.split(" | ")]


def scrub(text, codes=()):
    return scrubbed(text, lambda code: code.replace(" ", "") in codes).text


class ScrubbingTest(unittest.TestCase):
    def test_addresses_and_personal_numbers_go_whole(self):
        for secret in cases(ADDRESSES) + cases(NUMBERS):
            with self.subTest(secret):
                self.assertEqual(scrub(secret), GAP)
                self.assertEqual(scrub(f"boots, {secret}. Thanks"), f"boots, {GAP}. Thanks")

    def test_a_shoppers_figures_stay(self):
        for text in cases(FIGURES):
            with self.subTest(text):
                self.assertEqual(scrub(text), text)

    def test_letters_beside_a_number_do_not_save_it(self):
        self.assertEqual(scrub("tel5551234567 or 555-123-4567x89"), f"tel{GAP} or {GAP}x89")
        self.assertEqual(scrub("order ORD-1048213"), f"order ORD-{GAP}")
        self.assertEqual(scrub("电话555-1234谢谢"), f"电话{GAP}谢谢")

    def test_unseen_characters_and_wide_spacing_do_not_either(self):
        for text in "555\u200b123\u200b4567", "555\u200d123\u200d4567", "555      123\n\t4567", "jane  \n @  x.org":
            self.assertEqual(scrub(text), GAP, text)

    def test_the_shops_own_codes_stay(self):
        codes = "5012345678917", "AB-7731942", "123"
        for text in "5012345678917", "5 012345 678917", "AB-7731942 in red", "5012345678917 2 of them":
            self.assertEqual(scrub(text, codes), text)
        for text in "5012345678924", "555 123 4567", "5012345678917 555 123 4567":
            self.assertEqual(scrub(text, codes), GAP)

    def test_it_says_what_it_removed(self):
        found = scrubbed("a@b.org or 555-1234, size 9", lambda code: False)
        self.assertEqual(found, (f"{GAP} or {GAP}, size 9", ["a@b.org", "555-1234"]))

    def test_a_text_far_longer_than_any_message_is_got_through(self):
        """At this length, a pattern that was quadratic would not end."""
        for unit in "a", "a.", "a . ", "a dot ", "(", "1x":
            text = (unit * (200_000 // len(unit))).strip()
            self.assertEqual(scrub(text), text)
