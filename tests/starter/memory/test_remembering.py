"""What a returning shopper meets. Every visit is a new `Finder`, so only the file can carry anything over."""

import json
from datetime import date, timedelta

from starter import InputError
from starter.apps.api.wire import reply_json
from tests.starter.memory.visits import DAY, MemoryCase, labels, size_shown

NINE = "I always wear a size 9 in shoes"
VEGAN_BOOTS = {"drift-snow-boot", "puddle-rain-boot"}


def matching(reply):
    return {match.id for match in reply.products if match.probability > 0.01}


class RecallTest(MemoryCase):
    def test_a_size_is_recalled_with_its_words_and_date(self):
        self.assertIn("I'll remember: size 9 in shoes.", self.visit(NINE).message)
        reply = self.visit("sandals", today=DAY + timedelta(30))
        self.assertEqual((size_shown(reply), labels(reply)), ("9", ["Sandals", "size 9 (remembered)"]))
        (fact,) = reply_json(reply)["remembered"]
        self.assertEqual((fact["words"], fact["said"], fact["inferred"]), (NINE, "2026-03-10", False))
        self.assertNotEqual(size_shown(self.visit("sandals", remembers=False)), "9")

    def test_a_size_keeps_to_its_kind_of_product(self):
        self.visit("I'm a 9", "I take a large in shirts")
        expected = {"boots": "9", "sneakers": "9", "sandels": "9", "a shirt": "L", "sweaters": "L"}
        for request, size in expected.items():
            self.assertEqual(size_shown(self.visit(request)), size, request)
        for request in "jeans", "a mug", "socks", "":
            self.assertEqual(self.visit(request).remembered, [], request)

    def test_a_size_returns_with_its_subject(self):
        self.visit(NINE)
        self.assertEqual(size_shown(self.visit("boots", "a shirt in size M", "now sandals")), "9")

    def test_an_exclusion_shapes_the_list_and_its_explanation(self):
        self.visit("I'm vegan")
        self.assertEqual(matching(self.visit("boots")), VEGAN_BOOTS)
        why = self.chat.why("camden-chelsea-boot")
        self.assertEqual(why.costliest.label, "no animal materials (remembered)")
        self.assertGreater(matching(self.visit("boots", remembers=False)), VEGAN_BOOTS)

    def test_a_brand_avoided_and_a_budget(self):
        self.visit("I never buy Fellmark", "I never spend more than $130")
        self.assertEqual(matching(self.visit("boots")), {"puddle-rain-boot", "dune-desert-boot", "marlow-ankle-boot"})
        self.assertIn("alder-riding-boot", matching(self.visit("boots", remembers=False)))

    def test_one_off_wishes_are_not_kept(self):
        self.visit("yellow boots in size 8 under $99, no leather", "by Tidewren")
        self.assertEqual(self.held(), [])
        self.assertNotRegex(self.path.read_bytes(), rb"(?i)yellow|leather|tidewren")

    def test_a_present_is_neither_stored_nor_steered(self):
        self.visit(NINE)
        self.assertEqual(self.visit("a present for my sister", "boots").remembered, [])
        reply = self.chat.say("size 7")
        self.assertEqual((size_shown(reply), self.held()), ("7", [("size 9 in shoes", "current")]))
        self.assertNotIn("remember", reply.message)
        self.assertEqual(size_shown(self.chat.say("now sandals for myself")), "9")

    def test_shoppers_are_kept_apart(self):
        self.visit(NINE)
        (fact,) = self.finder().facts("ada")
        for other in "Ada", "ada ", "%", "' OR 1=1 --":
            self.assertEqual(self.visit("boots", shopper=other).remembered, [])
            self.assertEqual(self.finder().forget(other, fact.id), 0)
            self.finder().start({"version": 1, "steps": [{"stored": [fact.id]}]}, other).undo()
        self.assertEqual(self.visit("boots", shopper=None).remembered, [])
        self.assertEqual(self.finder().facts("ada"), [fact])

    def test_a_shopper_needs_an_id(self):
        for shopper in "", " ", 7, "x" * 401:
            self.assertRaisesRegex(InputError, "shopper's id", self.finder().start, shopper=shopper)


class ChangeTest(MemoryCase):
    def test_a_stated_change_supersedes(self):
        self.visit(NINE)
        self.visit("my size is 11 these days")
        self.assertEqual(self.held(), [("size 9 in shoes", "superseded"), ("size 11 in shoes", "current")])
        self.assertEqual(labels(self.visit("boots")), ["Boots", "size 11 (remembered)"])

    def test_an_unclear_conflict_wins_now_and_asks(self):
        self.visit(NINE)
        for messages in ["boots in size 10"], ["boots", "I'm a size 10"], ["size 10", "boots"]:
            reply = self.visit(*messages)
            self.assertEqual((size_shown(reply), reply.question.facet), ("10", "memory"))
            self.assertEqual(self.held(), [("size 9 in shoes", "current")])

    def test_the_answer_decides(self):
        self.visit(NINE)
        reply = self.visit("boots in size 10", "No, just this time")
        self.assertEqual((labels(reply), size_shown(self.visit("boots"))), (["Boots", "size 10"], "9"))
        self.visit("boots in size 10")
        self.finder().start(self.chat.history, "ada").say("yes")
        self.assertEqual(size_shown(self.visit("boots")), "10")

    def test_a_confirmed_change_outranks_what_was_said_earlier(self):
        self.assertEqual(size_shown(self.visit(NINE, "boots", "size 10", "yes", "now sandals")), "10")

    def test_the_question_is_asked_once_and_only_when_needed(self):
        self.visit(NINE, "I'm vegan", "my usual budget is 100")
        requests = "boots in size 10 this time", "boots in size 9", "faux leather boots", "boots under 300"
        for messages in ["boots in size 10", "black"], *([request] for request in requests):
            self.assertNotIn("I remember", self.visit(*messages).message, messages)

    def test_asking_for_what_is_avoided_wins_now(self):
        self.visit("I'm vegan")
        reply = self.visit("suede boots")
        self.assertEqual((reply.products[0].unmet, reply.remembered, reply.question.facet), ([], [], "memory"))
        self.assertEqual(matching(self.visit("boots")), VEGAN_BOOTS)
        self.visit("I'm not vegan any more")
        self.assertGreater(matching(self.visit("boots")), VEGAN_BOOTS)

    def test_a_fact_expires_at_a_stated_time(self):
        self.visit("I'm vegan until June")
        self.visit("I'm vegan")
        self.assertEqual(matching(self.visit("boots", today=date(2026, 5, 31))), VEGAN_BOOTS)
        self.assertEqual(self.visit("boots", today=date(2026, 6, 1)).remembered, [])
        self.assertEqual(self.held(today=date(2026, 6, 1)), [("no animal materials", "expired")])

    def test_a_fact_expires_by_age_unless_said_again(self):
        self.visit(NINE, "I never wear wool")
        self.visit("I never wear wool", today=DAY + timedelta(700))
        self.assertEqual(len(self.visit("boots", today=DAY + timedelta(729)).remembered), 2)
        self.assertEqual(labels(self.visit("boots", today=DAY + timedelta(730))), ["Boots", "no wool (remembered)"])

    def test_a_repeated_choice_becomes_a_weak_preference(self):
        for day in 0, 0, 0, 7:
            self.visit("a yellow jacket", today=DAY + timedelta(day))
        self.assertEqual(self.held(), [])
        later = DAY + timedelta(14)
        self.visit("a yellow jacket", today=later)
        reply = self.visit("boots", today=later)
        self.assertEqual((reply.products[0].id, labels(reply)), ("puddle-rain-boot", ["Boots", "yellow (inferred)"]))
        self.assertTrue(reply.remembered[0].inferred)
        self.assertTrue(all(match.probability > 0.05 and not match.unmet for match in reply.products[:9]))
        self.assertEqual(self.visit("black boots", today=later).remembered, [])
        self.assertNotEqual(self.visit("boots", remembers=False).products[0].id, "puddle-rain-boot")


class ControlTest(MemoryCase):
    def test_the_history_holds_no_fact_and_erasure_is_at_once(self):
        self.visit("I never wear wool", NINE)
        reply = self.visit("boots")
        self.chat.drop(reply.understood[1])
        self.assertNotRegex(json.dumps(self.chat.history["steps"]), "wool|size")
        self.assertEqual(self.finder().forget("ada"), 2)
        self.assertEqual(labels(self.chat.say("")), ["Boots"])

    def test_a_history_cannot_claim_to_be_remembered_nor_write(self):
        self.visit(NINE)
        history = self.chat.history
        history["steps"][0]["added"][0]["remembered"] = True
        self.finder().forget("ada")
        before = self.path.read_bytes()
        reply = self.finder().start(history, "ada").say("")
        self.assertEqual((labels(reply), reply.remembered, self.path.read_bytes()), ([], [], before))

    def test_dropping_mutes_for_one_conversation(self):
        self.visit(NINE)
        reply = self.visit("boots")
        self.chat.drop(reply.understood[1])
        self.assertEqual(labels(self.finder().start(self.chat.history, "ada").say("now sandals")), ["sandals"])
        self.assertEqual(size_shown(self.chat.undo()), "9")
        self.assertEqual(labels(self.visit("boots", "forget the size")), ["Boots"])
        self.assertEqual(size_shown(self.visit("boots")), "9")

    def test_a_wish_just_stored_stays_dropped(self):
        reply = self.visit("boots", "I'm vegan")
        self.assertEqual(labels(self.chat.drop(reply.understood[1])), ["Boots"])

    def test_undo_takes_back_what_was_stored(self):
        self.visit(NINE)
        self.visit("boots", "my size is 12 these days")
        self.assertEqual(size_shown(self.finder().start(self.chat.history, "ada").undo()), "9")
        self.assertEqual(self.held(), [("size 9 in shoes", "current")])
        self.assertNotIn(b"these days", self.path.read_bytes())

    def test_erased_words_leave_the_bytes(self):
        self.visit("I never wear wool or silk", NINE, "my size is 11 these days")
        finder = self.finder()
        self.assertIn(b"wool", self.path.read_bytes())
        finder.forget("ada", finder.facts("ada")[0].id)
        self.assertNotIn(b"wool", self.path.read_bytes())
        self.assertIn("no silk (remembered)", labels(self.visit("shirts")))
        finder.forget("ada")
        self.assertNotRegex(self.path.read_bytes(), rb"silk|always|these days|ada")
        self.assertEqual(list(self.path.parent.iterdir()), [self.path])

    def test_erasing_a_size_does_not_revive_the_one_before(self):
        self.visit(NINE, "my size is 11 these days")
        self.finder().forget("ada", self.finder().facts("ada")[1].id)
        self.assertEqual(self.visit("boots").remembered, [])

    def test_standing_wishes_work_with_memory_off(self):
        self.assertEqual(matching(self.visit("I'm vegan", "a shirt", "now boots", remembers=False)), VEGAN_BOOTS)
        jackets = matching(self.chat.say("now jackets"))
        self.assertEqual(
            {"ember-down-jacket", "rue-biker-jacket", "yard-denim-jacket"} & jackets, {"yard-denim-jacket"}
        )
        shirts = matching(self.chat.say("now shirts"))
        self.assertEqual({"elise-silk-blouse", "everyday-oxford-shirt"} & shirts, {"everyday-oxford-shirt"})
        self.assertEqual(labels(self.visit(NINE, "shirts", remembers=False)), ["Shirts"])
        self.assertFalse(self.path.exists())
