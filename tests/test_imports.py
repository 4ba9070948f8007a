"""The layering of docs/architecture.md, held by reading every import."""

import ast
import sys
import unittest

from tests.shared import ROOT

# A module may import from its own layer and from those below it.
LAYERS = [
    {"errors", "settings"},
    {"catalogs", "language"},
    {"cards", "prior", "catalog_index", "postings", "index_file", "lexicon"},
    {"user_model", "shopper_model"},
    {"belief", "policy", "memory"},
    {"dialogue", "challenge", "script_inference", "unscripted", "explanation", "shop"},
    {"agent", "finder", "indexing"},
    {"apps", "__init__", "__main__"},
]
LAYER_OF = {name: height for height, names in enumerate(LAYERS) for name in names}
OWN = {"starter": set(), "evaluator": {"evaluator"}, "ablations": {"ablations", "evaluator", "starter"}}


def imports(package):
    """(file, whether the import is relative, the parts of the imported name) for a whole package."""
    for path in sorted((ROOT / package).rglob("*.py")):
        home = path.relative_to(ROOT).with_suffix("").parts
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.Import):
                yield from ((home, False, tuple(alias.name.split("."))) for alias in node.names)
            elif isinstance(node, ast.ImportFrom):
                base = (*(home[: -node.level] if node.level else ()), *filter(None, (node.module or "").split(".")))
                yield from ((home, bool(node.level), (*base, alias.name)) for alias in node.names)


class ImportsTest(unittest.TestCase):
    def test_only_the_standard_library(self):
        for package, own in OWN.items():
            allowed = sys.stdlib_module_names | own
            for home, relative, name in imports(package):
                self.assertTrue(relative or name[0] in allowed, (home, name))

    def test_imports_run_one_way(self):
        for home, relative, name in imports("starter"):
            if relative:
                self.assertLessEqual(LAYER_OF[name[1]], LAYER_OF[home[1]], (home, name))

    def test_belief_and_policy_know_no_customer_and_no_format(self):
        for home, relative, name in imports("starter"):
            if relative and home[1] in ("belief", "policy"):
                self.assertEqual(name[1], "settings", home)
