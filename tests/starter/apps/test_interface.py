"""Each language's interface: that it is complete, that the code asks it only for what it has, and where it shows."""

import io
import json
import re
import sys
import unittest
from contextlib import redirect_stdout
from datetime import date
from unittest import mock

from starter.apps.cli import main
from starter.apps.mcp.tools import Toolbox
from starter.apps.terminal import fact_lines, reply_lines, why_lines
from starter.apps.terminal_words import Words
from starter.apps.web import Application
from starter.apps.web.files import STATIC
from starter.apps.web.wording import worded_page
from starter.language.known import FOLDERS, language_for
from starter.language.wish import Wish
from starter.memory.facts import CURRENT, EXPIRED, SUPERSEDED, Fact

from .kaufhaus import kaufhaus
from .live_case import LiveTest, rename_into_place
from .served import ask, demo_finder

ENGLISH = language_for("english").interface
APPS = STATIC.parent.parent
KEY_USES = {
    "*.js": r'\b(?:text|exact)\("(\w+)"|\bTEXT\.(\w+)',
    "*.html": r'data-(?:text|label|placeholder|download)="(\w+)"|\{\{(?!language|words)(\w+)',
    "*.py": r'\b(?:words|self)\("(\w+)"',
}


def placeholders(template):
    return set(re.findall(r"\{(.*?)\}", template))


def keys_in_use():
    keys = set()
    for files, use in KEY_USES.items():
        for source in (path.read_text(encoding="utf-8") for path in APPS.rglob(files)):
            keys |= {found[found.lastindex] for found in re.finditer(use, source)}
            keys |= {key + end for key in re.findall(r'\bcounted\("(\w+)"', source) for end in ("_one", "_many")}
    return keys


class KeysTest(unittest.TestCase):
    def test_every_language_has_the_keys_and_placeholders_of_english_and_no_others(self):
        for folder in FOLDERS:
            interface = language_for(folder).interface
            with self.subTest(folder):
                self.assertEqual(set(interface), set(ENGLISH))
                unlike = [key for key in ENGLISH if placeholders(interface[key]) != placeholders(ENGLISH[key])]
                self.assertEqual(unlike, [])
                self.assertEqual([key for key in interface if not interface[key]], [])

    def test_the_code_uses_every_key_and_no_other(self):
        self.assertEqual(keys_in_use(), set(ENGLISH))

    def test_every_thing_that_a_language_names_has_a_sketch(self):
        sketches = re.findall(r'^  \["(\w+)"', (STATIC / "scripts/sketches.js").read_text(encoding="utf-8"), re.M)
        for folder in FOLDERS:
            named = re.findall(r"=(\w+)", language_for(folder).interface["patterns_of_things"])
            self.assertLessEqual(set(named), set(sketches), folder)


class ButtonsTest(unittest.TestCase):
    def test_every_language_understands_what_its_buttons_send(self):
        for folder in FOLDERS:
            finder, interface = kaufhaus(folder), language_for(folder).interface

            def after(key, finder=finder, interface=interface):
                chat = finder.start()
                chat.say("Tassen")
                chat.more()
                return chat.say(interface[key].format(place=2))

            with self.subTest(folder):
                for order in finder.orders():
                    wish = after(f"say_{order.replace(' ', '_')}").understood[-1]
                    self.assertEqual((wish.kind, wish.value), ("order", order))
                for key, kind in (("say_on_sale", "sale"), ("say_similar", "like"), ("say_no_preference", "any")):
                    self.assertEqual(after(key).understood[-1].kind, kind)
                self.assertEqual(after("say_start_over").understood, [])
                self.assertEqual(after("say_previous").start, 0)


class ServedTest(LiveTest):
    def test_the_page_the_panel_and_the_api_follow_a_change_of_language(self):
        settings = self.folder / "settings.json"
        settings.write_text('{"language": "de"}', encoding="utf-8")
        self.serve("--config", settings)
        german = {route: ask(self.app, route) for route in ("/", "/embed.js")}
        self.assertIn(b'<html lang="de">', german["/"].body)
        self.assertIn(b"Hilfe bei der Auswahl", german["/embed.js"].body)

        rename_into_place(settings, '{"language": "french"}')
        for route, before in german.items():
            answer = ask(self.app, route, HTTP_IF_NONE_MATCH=before.headers["ETag"])
            self.assertIn(b"essayer", answer.body)
            self.assertNotIn(b"{{", answer.body)
            self.assertEqual(ask(self.app, route, HTTP_IF_NONE_MATCH=answer.headers["ETag"]).status, 304)
        shop = ask(self.app, "/api/shop")
        self.assertEqual((shop.json["language"], shop.headers["Whittle-Language"]), ("fr", "fr"))

    def test_a_language_without_rules_gets_the_english_page(self):
        self.assertIn(b'<html lang="en">', ask(Application(kaufhaus("es")), "/").body)

    def test_words_stay_text_in_the_page(self):
        language = language_for("")._replace(interface={"title": "</script> & {{words}}"})
        title, words = worded_page("{{title}}\n{{words}}", language).split("\n")
        self.assertEqual(title, "&lt;/script&gt; &amp; {{words}}")
        self.assertNotIn("<", words)
        self.assertEqual(json.loads(words), language.interface)

    def test_an_assistant_is_told_the_language(self):
        self.assertIn("The shop speaks German", Toolbox(kaufhaus).instructions())


class TerminalTest(LiveTest):
    def chat(self, *lines):
        typed, printed = io.StringIO("\n".join(lines)), io.StringIO()
        with mock.patch.object(sys, "stdin", typed), redirect_stdout(printed):
            main(["chat", str(self.export), "--language", "de"])
        return printed.getvalue()

    def test_english_lines_are_the_records_own(self):
        words, chat = Words(ENGLISH), demo_finder().start()
        for message in ("boots on sale", "purple, under $20"):
            reply = chat.say(message)
            for match in reply.products:
                self.assertIn(f") {match.probability:4.0%}  {match}\n", "\n".join([*reply_lines(reply, words), ""]))
                self.assertEqual("\n".join(why_lines(chat.why(match.id), words)), str(chat.why(match.id)))
        wish = Wish("words", "wool", "no {wool}")
        for each in (wish, wish._replace(words=""), wish._replace(inferred=True)):
            for status in (CURRENT, SUPERSEDED, EXPIRED):
                fact = Fact(1, each, date(2026, 1, 2), date(2028, 1, 2), status)
                self.assertEqual(fact_lines([fact], words), [f"   1  {fact}"])

    def test_a_german_chat_has_german_lines_and_numbers(self):
        printed = self.chat("Mug", "/why a", "/why {x}", "/help", "/memory", "ä" * 2001, "beenden", "/drop")
        for line in (
            "Dieser Shop führt 6 Artikel.",
            "  Verstanden: ",
            "  und 1 mehr",
            "  0,167       vor der ersten Angabe",
            "Kein erhältlicher Artikel hat die ID '{x}'.",
            "  /more         die nächste Seite",
            "wird nichts gespeichert",
            "höchstens 2.000 Zeichen",
        ):
            self.assertIn(line, printed)
        self.assertTrue(printed.endswith("beenden\n"))
