"""The layering of docs/architecture.md, held folder by folder by reading every import."""

import ast
import sys
import unittest

from starter.language.known import FOLDERS
from tests.shared import ROOT

# For each folder, its parts from the top down. A part imports only from later lines, so never from its own line.
# Two modules that lie in one part follow that part's own table, if it has one.
LAYERS = {
    "starter": """
        __init__ __main__
        apps
        indexing
        agent finder search
        challenge shop problem
        user_model memory journal
        catalog_index
        language catalogs
        policy
        belief bit_sets
        settings errors
    """,
    "starter.apps": """
        cli wsgi
        commands
        web mcp review
        api live
        options replacement shop_files watcher
        notices
        terminal version
        terminal_words
    """,
    "starter.challenge": """
        explanation
        scripted unscripted crowds
        traces
        sentences turns rewards
    """,
    "starter.language": f"""
        known
        {" ".join(FOLDERS)}
        language
        shared
        message readings replies
        acts wish words
    """,
    "starter.shop": """
        dialogue
        model
        stock
    """,
}
OWN = {"starter": set(), "evaluator": {"evaluator"}, "ablations": {"ablations", "evaluator", "starter"}}


def imports(package):
    """(the importing module, whether the import is relative, the imported name) for a whole package, as tuples."""
    for path in sorted((ROOT / package).rglob("*.py")):
        home = path.relative_to(ROOT).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((home, False, tuple(alias.name.split("."))) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = (*(home[: -node.level] if node.level else ()), *filter(None, (node.module or "").split(".")))
                yield from ((home, bool(node.level), (*base, alias.name)) for alias in node.names)


def depths(folder):
    return {part: depth for depth, line in enumerate(LAYERS[folder].split("\n")) for part in line.split()}


def is_allowed(importer, imported):
    """Judged in the folder where the two names part."""
    for place, (own, other) in enumerate(zip(importer, imported, strict=False)):
        if own != other:
            folder = ".".join(importer[:place])
            return folder not in LAYERS or depths(folder)[own] < depths(folder)[other]
    return True


class ImportsTest(unittest.TestCase):
    def test_only_the_standard_library(self):
        """And `starter` only by relative imports, so that it drops into the kit."""
        for package, own in OWN.items():
            allowed = sys.stdlib_module_names | own
            for home, relative, name in imports(package):
                self.assertTrue(relative or name[0] in allowed, (home, name))

    def test_imports_run_one_way(self):
        pairs = [(home, name) for home, _, name in imports("starter") if not is_allowed(home, name)]
        self.assertEqual(pairs, [])

    def test_every_part_has_its_place(self):
        for folder in LAYERS:
            path = ROOT.joinpath(*folder.split("."))
            parts = {file.relative_to(path).with_suffix("").parts[0] for file in path.rglob("*.py")}
            self.assertEqual(parts - {"__init__"}, depths(folder).keys() - {"__init__"}, folder)

    def test_the_rules_refuse_what_they_should(self):
        cases = [
            ("starter.shop.stock", "starter.challenge.turns"),
            ("starter.challenge.turns", "starter.shop.stock"),
            ("starter.memory.store", "starter.user_model"),
            ("starter.language.english.sizes", "starter.catalogs.text"),
            ("starter.policy", "starter.catalog_index.index"),
            ("starter.finder", "starter.agent"),
            ("starter.apps.web.server", "starter.apps.mcp.tools"),
            ("starter.shop.stock.words", "starter.shop.model.kind"),
            ("starter.shop.model.posterior", "starter.shop.dialogue.history"),
            ("starter.language.readings", "starter.language.english.terms"),
        ]
        for importer, imported in cases:
            self.assertFalse(is_allowed(importer.split("."), imported.split(".")), (importer, imported))

    def test_only_the_agent_imports_a_language_by_name(self):
        """`finder.py` chooses a shop's language, and passes it down."""
        named = {(home[1], name[2]) for home, _, name in imports("starter") if name[1:2] == ("language",)}
        outside = {(part, folder) for part, folder in named if folder in FOLDERS and part != "language"}
        self.assertEqual(outside, {("challenge", "english"), ("catalog_index", "english")})

    def test_search_knows_no_words_and_no_products(self):
        reached = {
            name[1] for home, relative, name in imports("starter") if relative and home[1] in ("search", "problem")
        }
        self.assertEqual(reached, {"problem", "policy", "belief", "settings", "errors"})
