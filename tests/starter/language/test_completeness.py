"""Each language has all that English has, and a shop loads only its own."""

import re
import shutil
import string
import subprocess
import sys
import tempfile
import unittest
from collections.abc import Mapping
from pathlib import Path

from starter.language import wish
from starter.language.acts import Act
from starter.language.known import FOLDERS, language_for
from starter.language.shared.meanings import MEANINGS
from starter.language.shared.scopes import LISTED_SCOPES
from starter.language.wish import Wish
from starter.shop.model.sorting import ORDERS
from tests.shared import ROOT

ENGLISH = language_for("english")
OTHERS = [language_for(folder) for folder in FOLDERS if folder != "english"]
RECORDS = ("sentences", "of_the_list", "of_a_product", "of_anything_else", "of_memory")
ALSO_FRENCH = {"Type", "Description"}


def sentences_of(language):
    """By a path such as ("of_the_list", "limits", "price")."""
    found = {}
    for record in RECORDS:
        for field, value in getattr(language, record)._asdict().items():
            parts = (
                value if isinstance(value, Mapping) else dict(enumerate([value] if isinstance(value, str) else value))
            )
            found |= {(record, field, key): text for key, text in parts.items()}
    return found


def placeholders(sentence):
    return sorted(name for _, name, _, _ in string.Formatter().parse(sentence) if name is not None)


def lacking_sentences(language):
    """Those that are missing, empty, still in English, or have other placeholders."""
    own = sentences_of(language)
    return [
        path
        for path, english in sentences_of(ENGLISH).items()
        if not own.get(path) or placeholders(own[path]) != placeholders(english) or own[path] in {english} - ALSO_FRENCH
    ]


def abilities(language):
    """The acts and cues that its rules propose, the details of the acts, and the usual rules and orders."""
    found = {rule.name for rule in language.rules} & {*MEANINGS, *ORDERS, wish.CHEAP}
    for rule in language.rules:
        found |= {rule.act, *rule.cues, *((rule.act, name) for name in re.findall(r"\?P<is_(\w+)>", rule.pattern))}
    return found


def python(code, folder=ROOT):
    return subprocess.run([sys.executable, "-c", code], cwd=folder, capture_output=True, text=True, check=True).stdout


class CompletenessTest(unittest.TestCase):
    def test_every_sentence(self):
        for language in OTHERS:
            self.assertEqual(lacking_sentences(language), [], language.code)

    def test_every_act_cue_topic_aspect_and_order(self):
        self.assertLessEqual(MEANINGS.keys(), abilities(ENGLISH))
        for language in OTHERS:
            self.assertEqual(abilities(ENGLISH) - abilities(language), set(), language.code)

    def test_a_gap_is_noticed(self):
        german = language_for("de")
        talk = {act: text for act, text in german.of_anything_else.small_talk.items() if act is not Act.THANKS}
        gaps = german._replace(
            sentences=german.sentences._replace(found=ENGLISH.sentences.found, under="Unter"),
            of_anything_else=german.of_anything_else._replace(small_talk=talk),
            rules=[rule for rule in german.rules if rule.act is not Act.UNDOES],
        )
        self.assertEqual([field for _, field, _ in lacking_sentences(gaps)], ["found", "under", "small_talk"])
        self.assertIn(Act.UNDOES, abilities(ENGLISH) - abilities(gaps))

    def test_every_fixed_value_has_a_label(self):
        wishes = [
            *(Wish(wish.ORDER, order) for order in (*ORDERS, wish.CHEAP)),
            *(Wish(wish.AUDIENCE, whom) for whom in (wish.WOMEN, wish.MEN, wish.KIDS)),
            *(Wish(wish.ANY, facet=facet) for facet in (*ENGLISH.sentences.questions, "weight", "power")),
            Wish(wish.SALE, wish.ON_SALE),
            Wish(wish.WORDS, wish.ANIMAL_MATERIALS, negated=True),
            Wish(wish.SIZE, "one size"),
            Wish(wish.COLOR, "dark green or black"),
        ]
        for language in OTHERS:
            for each in wishes:
                english = set(str(each).split()) - {"type"}
                self.assertFalse(english & set(str(language.labels.labelled(each, "EUR")).split()), each)
            names = (*LISTED_SCOPES, *ENGLISH.sentences.measure_questions)
            self.assertEqual([name for name in names if language.labels.of_name(name).lower() == name], [])


class LoadingTest(unittest.TestCase):
    def loaded(self, code):
        modules = python(f"import sys; {code}; print(*sys.modules)").split()
        return {folder for folder in FOLDERS if f"starter.language.{folder}.definition" in modules}, modules

    def test_a_shop_loads_only_its_own_language(self):
        """The package's agent brings a few English modules along, but not the language."""
        for setting, folder in ("", "english"), ("de", "german"), ("fr", "french"):
            talk = f"from starter import *; Finder([Product('a', 'Hut')], config={{'language': {setting!r}}})"
            loaded, modules = self.loaded(talk + ".start().say('hut')")
            self.assertEqual(loaded, {folder})
            others = tuple(f"starter.language.{other}" for other in FOLDERS if other not in (folder, "english"))
            self.assertEqual([module for module in modules if module.startswith(others)], [])

    def test_the_agent_loads_no_other_language(self):
        _, modules = self.loaded("import starter.agent")
        self.assertEqual([module for module in modules if re.search("german|french|known", module)], [])

    def test_a_new_language_is_its_folder_and_one_line(self):
        """As docs/languages.md tells it, from a copy of German."""
        with tempfile.TemporaryDirectory() as folder:
            library = Path(shutil.copytree(ROOT / "starter", Path(folder, "starter"))) / "language"
            shutil.copytree(library / "german", library / "dutch")
            for path, old, new in (
                (
                    library / "dutch/definition.py",
                    'GERMAN = Language(\n    code="de"',
                    'DUTCH = Language(\n    code="nl"',
                ),
                (library / "dutch/sentences.py", "Das habe ich gefunden.", "Dit heb ik gevonden."),
                (library / "known.py", "FOLDERS = {\n", 'FOLDERS = {\n    "dutch": ("nl", "nederlands"),\n'),
            ):
                path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
            shop = "from starter import *; shop = Finder([Product('a', 'Hoed')], config={'language': 'nl'})"
            said = python(f"{shop}; print(shop.language, shop.start().say('hoed').message)", folder)
        self.assertEqual(said, "nl Dit heb ik gevonden.\n")
