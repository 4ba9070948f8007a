"""A new kind of wish takes one file and one rule, and nothing else need know of it."""

import json
import shutil
import subprocess
import sys

from tests.shared import ROOT
from tests.starter.toys import FolderTest

KIND = '''\
"""Products that come in at least so many versions."""

from ..kind import Judgement, Kind, worth


def judge(wish, scene):
    layout = scene.stock.layout
    meets = layout.of_products([n for n in range(len(scene.stock)) if len(layout.slots_of(n)) >= wish.low])
    return Judgement(meets, [(meets, worth(scene.settings.limit_slip))])


KINDS = [Kind("choice", judge, is_well_formed=lambda wish: wish.low is not None, is_single=True)]
'''
RULE = r"""
RULES += (
    Rule(
        "choice",
        r"(?P<count>\d+) versions",
        {"in 3 versions": "3 versions"},
        wishes=lambda found: [Wish("choice", found.match[0], low=float(found.part("count")))],
    ),
)
"""
TALK = """\
import json
from starter import Finder, Product, Variant
from starter.apps.api.operations import DROP, TURN, WHY, Visit

def mug(name, count):
    variants = tuple(Variant((("Style", f"S{n}"),), 5.0) for n in range(count))
    return Product(name, f"{name} mug", categories=("Mugs",), variants=variants)

visit = Visit(Finder([mug("Tin", 1), mug("Clay", 2), mug("Glass", 3)], config={}))

def after(reply, operation, **request):
    return operation.run(visit, json.loads(json.dumps({"history": reply.get("history"), "top_k": 9, **request})))

asked = after({}, TURN, message="mugs in 3 versions")
changed = after(asked, TURN, message="2 versions")
dropped = after(changed, DROP, wish=changed["understood"][-1])
print(json.dumps([asked, changed, dropped, after(asked, WHY, product_id="Tin")]))
"""


def summary(reply):
    matches = sorted(product["id"] for product in reply["products"] if not product["unmet"])
    return [wish["label"].lower() for wish in reply["understood"]], matches, reply["total"]


class NewKindTest(FolderTest):
    def test_it_is_read_judged_replaced_dropped_explained_and_resumed(self):
        library = self.folder / "starter"
        shutil.copytree(ROOT / "starter", library, ignore=shutil.ignore_patterns("__pycache__"))
        (library / "shop" / "model" / "kinds" / "choice.py").write_text(KIND, encoding="utf-8")
        with (library / "language" / "english" / "rules" / "details.py").open("a", encoding="utf-8") as rules:
            rules.write(RULE)

        output = subprocess.check_output([sys.executable, "-B", "-E", "-S", "-c", TALK], cwd=self.folder)
        asked, changed, dropped, why = json.loads(output)
        self.assertEqual(summary(asked), (["mugs", "3 versions"], ["Glass"], 1))
        self.assertEqual(summary(changed), (["mugs", "2 versions"], ["Clay", "Glass"], 2))
        self.assertEqual(summary(dropped), (["mugs"], ["Clay", "Glass", "Tin"], 3))
        self.assertEqual(why["costliest"], "3 versions")
