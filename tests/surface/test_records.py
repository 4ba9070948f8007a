"""What the released functions return still has its fields, and `Settings` still takes its own."""

import json
import warnings
from concurrent.futures import ThreadPoolExecutor
from numbers import Real

import evaluator
import starter
from ablations import comparison, matches
from evaluator import synthetic
from tests.shared import ROOT
from tests.surface.shapes import faults
from tests.surface.support import HABIT, RELEASED, SHOP, SurfaceTest

# These are read by name. The order of those that users construct is held with the other signatures.
SHOP_RECORDS = {
    "Reply": "message products question understood remembered",
    "Match": "id title brand price currency image link probability variant unmet",
    "Question": "text options facet",
    "Wish": "kind value words negated low high facet",
    "Why": "id title prior factors probability costliest",
    "Factor": "label ratio met wish",
    "Fact": "id label words inferred status said expires",
    "Product": "id title description brand categories tags attributes variants image link currency popularity",
    "Variant": "options price available sale id image link",
    "Sale": "price starts ends",
    "Conversation": "history",
    "InputError": "path line cause",
}
HARNESS_RECORDS = {
    "DataFiles": "catalog sessions synthetic",
    "Dataset": "catalog sessions",
    "Catalog": "path ids rows",
    "Session": "sample_id scenario target profile",
    "Customer": "name wordings seed",
    "Record": "session turns hit rank reciprocal_rank turns_to_hit",
    "Turn": "number said reply seconds counts rank hit",
    "Reply": "message asked shown prompt_tokens completion_tokens error",
    "Summary": "sessions hit_rate mrr mttc efficiency score prompt_tokens completion_tokens mean_seconds p99_seconds"
    " errors",
    "HarnessError": "place cause line",
}
LAB_RECORDS = {
    "Suite": "title catalog sessions",
    "Standing": "name records reference difference differing",
    "Estimate": "mean margin text",
}
RESPONSE = {
    "message": str,
    "ask_attribute": (str, None),
    "recommendations": [{"parent_asin": str}],
    "usage": {"prompt_tokens": int, "completion_tokens": int},
}
CANDIDATE = {
    "parent_asin": str,
    "title": str,
    "probability": Real,
    "prior": Real,
    "factors": [{"turn": int, "kind": str, "evidence": object, "value": Real}],
}
EXPLANATION = {
    "turn": int,
    "customer": str,
    "counts": Real,
    "candidates": [CANDIDATE],
    "fallen": [CANDIDATE],
    "questions": [{"attribute": str, "value": Real}],
}
SETTINGS = json.loads((RELEASED / "settings.json").read_text(encoding="utf-8"))  # with their released defaults


def as_tuples(value):
    return tuple(map(as_tuples, value)) if isinstance(value, list) else value


class RecordsTest(SurfaceTest):
    def assert_fields(self, released, records):
        fields = [(name, field) for name in released for field in released[name].split()]
        self.assertEqual([f"{name}.{field}" for name, field in fields if not hasattr(records[name], field)], [])

    def test_a_shops_records(self):
        finder = starter.Finder(SHOP, memory=self.folder / "shoppers.db")
        chat = finder.start(shopper="ada")
        reply = chat.say("boots")
        why, product = chat.why("boot-1"), finder.product("boot-1")
        chat.say(HABIT)
        with self.assertRaises(starter.InputError) as raised:
            finder.product("no-such-product")
        records = {
            "Reply": reply,
            "Match": reply.products[0],
            "Question": reply.question,
            "Wish": reply.understood[0],
            "Why": why,
            "Factor": why.factors[0],
            "Fact": finder.facts("ada")[0],
            "Product": product,
            "Variant": product.variants[0],
            "Sale": product.variants[0].sale,
            "Conversation": chat,
            "InputError": raised.exception,
        }
        self.assert_fields(SHOP_RECORDS, records)
        for name in ("Product", "Variant", "Sale", "Conversation"):
            self.assertIsInstance(records[name], getattr(starter, name))
        self.assertIsInstance(raised.exception, ValueError)
        self.assertEqual(str(reply.understood[0]).lower(), "boots")

    def test_the_harnesss_records(self):
        self.challenge_files()
        files, customer, heard = evaluator.default_files(self.folder), evaluator.Customer("loose"), []
        catalog, sessions = dataset = evaluator.load_dataset(files.catalog, files.sessions)
        agent = evaluator.load_agent()(files.catalog)
        record = evaluator.play_session(agent, sessions[0], catalog, customer, lambda _, turn: heard.append(turn))
        with self.assertRaises(evaluator.HarnessError) as raised:
            evaluator.load_sessions(self.folder / "absent.jsonl")
        records = {
            "DataFiles": files,
            "Dataset": dataset,
            "Catalog": catalog,
            "Session": sessions[0],
            "Customer": customer,
            "Record": record,
            "Turn": record.turns[0],
            "Reply": record.turns[0].reply,
            "Summary": evaluator.summarise([record]),
            "HarnessError": raised.exception,
        }
        self.assert_fields(HARNESS_RECORDS, records)
        self.assertEqual(heard, list(record.turns))
        self.assert_includes(synthetic.TRADES, ["clothing", "electronics"])

    def test_the_labs_records(self):
        suite = matches.load_suite(*self.challenge_files())
        with ThreadPoolExecutor(1) as executor:
            [standing] = comparison.compare(["whittle"], suite, executor=executor)
        self.assert_fields(LAB_RECORDS, {"Suite": suite, "Standing": standing, "Estimate": standing.difference})

    def test_the_keys_of_respond_and_explain(self):
        catalog, sessions = evaluator.load_dataset(*self.challenge_files())
        agent = starter.Agent(catalog.path)
        opening = evaluator.play_session(agent, sessions[0], catalog).turns[0].said
        agent.reset("s1", {})
        for turn, (message, customer) in enumerate([(opening, "scripted"), ("a blue one", "unscripted")], 1):
            response, explanation = agent.respond("s1", message, turn, 10), agent.explain("s1")
            self.assertEqual(faults(RESPONSE, response) + faults(EXPLANATION, explanation), [])
            self.assertEqual(explanation["customer"], customer)
            self.assertTrue(response["recommendations"] and explanation["questions"])
            self.assertTrue(explanation["candidates"][0]["factors"])

    def test_the_demonstration_shop_is_where_the_manual_says(self):
        self.assertTrue(len(starter.Finder(ROOT / "starter" / "apps" / "demo_shop.csv")))


class SettingsTest(SurfaceTest):
    def test_each_field_is_kept_or_retired_with_a_warning(self):
        for name, default in SETTINGS.items():
            # Not the default, so that a field which is silently ignored shows.
            value = as_tuples(default[1:]) if isinstance(default, list) else default + 1
            with self.subTest(name), warnings.catch_warnings(record=True) as caught:
                warnings.simplefilter("always")
                settings = starter.Settings(**{name: value})
                if not any(issubclass(warning.category, DeprecationWarning) for warning in caught):
                    self.assertEqual(getattr(settings, name), value)

    def test_the_agent_and_the_finder_run_with_every_field_given(self):
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)
            settings = starter.Settings(**{name: as_tuples(value) for name, value in SETTINGS.items()})
        catalog, _ = self.challenge_files()
        self.assertTrue(starter.Agent(catalog, settings=settings).respond("s1", "a shirt", 1)["recommendations"])
        self.assertTrue(starter.Finder(SHOP, settings=settings).start().say("boots").products)

    def test_the_lab_takes_a_file_with_every_number(self):
        numbers = {name: value for name, value in SETTINGS.items() if not isinstance(value, list)}
        file = self.write("tuned.json", json.dumps({"version": 1, "settings": numbers}))
        suite = matches.load_suite(*self.challenge_files())
        with ThreadPoolExecutor(1) as executor, warnings.catch_warnings():
            warnings.simplefilter("ignore", DeprecationWarning)
            [standing] = comparison.compare([file], suite, limit=1, executor=executor)
        self.assertFalse(evaluator.summarise(standing.records).errors)

    def test_it_is_frozen(self):
        with self.assertRaises(AttributeError):
            starter.Settings().prior_exponent = 0.8
