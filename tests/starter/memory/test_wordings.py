"""Many ways of saying a standing thing, and things that only sound like one. The wordings are model-written."""

import unittest
from datetime import date

from starter.language.english.periods import CALENDAR
from tests.starter.memory.visits import DAY, MemoryCase

# Messages, split at ">"; the facts then current; and the wishes of today's search that are left.
CASES = """
I always wear a size 9 | size 9 in shoes |
I ALWAYS WEAR A SIZE 9!! | size 9 in shoes |
im a size nine and a half | size 9.5 in shoes |
My shoe size is 9 | size 9 in shoes |
I have size 10 feet | size 10 in shoes |
In shoes I'm a 9 | size 9 in shoes |
I wear a UK size 8 | size UK 8 in shoes |
I'm usually a medium | size M in clothes |
I'm a size 30 | size 30 in trousers |
I take a 9 in boots, an M in shirts and a 32 in jeans | size 9 in shoes, size M in tops, size 32 in trousers |
I am normally a size 9, looking for black boots | size 9 in shoes | black, boots
I need a shirt, I always wear a size 9 in shoes | size 9 in shoes | shirt
jackets > I'm a large | size L in coats | jackets
shirts > I always wear a size 9 | size 9 in shoes | shirts
Hi, I'm vegan and a size 9 | no animal materials, size 9 in shoes |
I wear size 9 shoes and never wear wool | size 9 in shoes, no wool |
I wear size 9 shoes, never wear wool | size 9 in shoes, no wool |
I wear size 9 shoes but don't wear leather | size 9 in shoes, no leather |
I'm a size 9. Allergic to wool. | size 9 in shoes, no wool |
I never wear wool, and always take a 9 in boots | no wool, size 9 in shoes |
I never wear wool, never spend more than $100 | no wool, up to $100 |
I'm a size 9, am vegan, and never buy from Fellmark | size 9 in shoes, no animal materials, not Fellmark |
I'm a size 9, no wool | size 9 in shoes | no wool
I'm a size 9, but don't wear wool today | size 9 in shoes | no wool
I'm allergic to E102 | no E102 |
As a vegan, I need boots | no animal materials | boots
I’ve been vegan for years | no animal materials |
I went vegan last year | no animal materials |
I never wear wool, silk or leather | no wool, no silk, no leather |
I'm allergic to wool and I need a sweater | no wool | sweater
I have a latex allergy | no latex |
Wool makes me itch | no wool |
I never wear leather shoes | no leather in shoes |
I don't buy from Orrin & Vale | not Orrin & Vale |
Never show me Fellmark again | not Fellmark |
no leather from now on | no leather |
Please remember that I don't wear wool | no wool |
I'm a size 10 until June, show me boots | size 10 in shoes | boots
My usual budget is $150 | up to $150 |
I don't usually spend more than 100 | up to $100 |
I rarely pay over 200 | up to $200 |
I usually spend about 100 on shoes | around $100 in shoes |
I normally keep it under 100 and I need boots | up to $100 | boots
I'm a 9 > I used to be a 9 but now I'm an 11 | size 11 in shoes |
I'm a 9 > I wear an 11 nowadays | size 11 in shoes |
I'm a 9 > I wear size 11 these days | size 11 in shoes |
I always wear size 9 boots, show me black ones | size 9 in shoes | boots, black
size 9 is my usual size | size 9 in shoes |
I'm a size 9 and vegan | size 9 in shoes, no animal materials |
I never want to see Fellmark | not Fellmark |
I can't wear wool, it makes me itch | no wool |
I'm on a budget of 50 until June | up to $50 |
I like to keep things under $100 | up to $100 |
a gift for my dad > I always buy a size 10 | | men, size 10
boots for my friend | | boots
I'm a 9 > I've gone up to a size 10 | size 10 in shoes |
I'm a 9 > I'm a size 10 now, not 9 | size 10 in shoes |
I'm a 9 > My feet have grown, I'm a 10 | size 10 in shoes |
I'm a 9 > I'm a medium these days | size 9 in shoes, size M in clothes |
I never spend over 100 > My budget is now 200 | up to $200 |
I'm vegan > I'm no longer vegan | |
I never wear wool > wool is fine now | |
I never wear wool > I don't mind wool any more | |
I'm a size 9 but these boots are for my sister | size 9 in shoes | boots, women
I'm looking for size 9 boots | | size 9, boots
my budget is $100 | | up to $100
I don't want wool | | no wool
I hate shopping | |
I'm not vegan | |
a present for my sister, she's a size 7 | | women, size 7
I always buy size 6 for my daughter | | size 6, women
I never buy leather for my husband | | no leather, men
my wife is vegan | | no animal materials, women
"""
ENDS = {  # said on Tuesday 10 March 2026
    "until june": "2026-06-01",
    "until the end of june": "2026-07-01",
    "through december": "2027-01-01",
    "until february": "2027-02-01",
    "until march": "2027-03-01",
    "until june 15th 2027": "2027-06-16",
    "till 3 may": "2026-05-04",
    "until 2026-04-02": "2026-04-03",
    "until 2028": "2028-01-01",
    "until christmas": "2026-12-25",
    "until friday": "2026-03-14",
    "until next month": "2026-04-01",
    "this week": "2026-03-16",
    "for the next two weeks": "2026-03-24",
    "for a month": "2026-04-09",
    "until the baby comes": "2026-06-08",
    "until june 31": "2026-06-08",
    "for 999999999 years": "2026-06-08",
}


class WordingsTest(MemoryCase):
    def test_what_is_kept_and_what_is_left(self):
        finder = self.finder()
        for case in CASES.strip().split("\n"):
            messages, kept, left = (part.strip() for part in case.split("|"))
            with self.subTest(messages):
                chat = finder.start(shopper=messages)
                reply = [chat.say(message, 1) for message in messages.split(" > ")][-1]
                current = [fact.label for fact in finder.facts(messages) if fact.status == "current"]
                passing = [str(wish).lower() for wish in reply.understood if not wish.scope]
                self.assertEqual(", ".join(current), kept)
                self.assertCountEqual(passing, filter(None, left.lower().split(", ")))

    def test_an_age_or_a_trade_is_no_size(self):
        self.visit("I'm a 40 year old man", "I'm a small business owner", "I'm 32", "I'm a size 9 today")
        self.assertEqual(self.held(), [])


class PeriodsTest(unittest.TestCase):
    def test_when_each_ends(self):
        for period, end in ENDS.items():
            self.assertEqual(CALENDAR.end_of(period, DAY), date.fromisoformat(end), period)
