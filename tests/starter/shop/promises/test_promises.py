"""What every reply promises, on generated shops and real exports, with and without skewed sales."""

import functools
import math
import unittest

from tests.shared import needs_shared
from tests.starter.shop.promises.examples import described
from tests.starter.shop.promises.generated import TODAY
from tests.starter.shop.promises.trials import PAGE, generated_trials, real_trials
from tests.starter.shop.promises.vocabulary import squeezed, words_in

MOST_TO_LIST = 150  # With more full matches than this, options are checked by their totals.
ASIDES_IN_A_ROW = 3
FAULTS_SHOWN = 3


def in_every_shop(faults_in):
    """A test from a method that yields each fault in one shop, as what was said and what is wrong."""

    @functools.wraps(faults_in)
    def test(self):
        self.assertTrue(self.trials())
        for trial in self.trials():
            with self.subTest(trial.name):
                if faults := [f"{list(said)}: {fault}" for said, fault in faults_in(self, trial)]:
                    self.fail("\n  ".join((f"{len(faults)} in {trial.name}", *faults[:FAULTS_SHOWN])))

    return test


def full_ids(reply):
    return {match.id for match in reply.products if not match.unmet}


def codes_of(variant):
    return [code for code in (variant.id, *variant.codes) if squeezed(code)]


def names_of(product):
    codes = (code for variant in product.variants for code in codes_of(variant))
    return {squeezed(name) for name in (product.title, *codes)}


def is_close(one, other):
    return math.isclose(one, other, rel_tol=1e-6, abs_tol=1e-300)


def differences(one, other, *fields):
    """The parts in which two replies differ."""
    found = [field for field in ("understood", "question", *fields) if getattr(one, field) != getattr(other, field)]
    lists = [[(match.id, match.variant, list(match.unmet)) for match in reply.products] for reply in (one, other)]
    if lists[0] != lists[1]:
        return [*found, "products"]
    pairs = zip(one.products, other.products, strict=True)
    return found if all(is_close(a.probability, b.probability) for a, b in pairs) else [*found, "probabilities"]


class Promises:
    @in_every_shop
    def test_1_a_title_puts_its_product_first(self, trial):
        titles = sorted({product.title for product in trial.products})
        for title in trial.chance("titles").sample(titles, min(len(titles), trial.sample)):
            first = trial.finder.start().say(title, top_k=1).products
            if not first or words_in(first[0].title) != words_in(title):
                yield [title], f"first is {described(*first)}"

    @in_every_shop
    def test_1_a_sku_or_barcode_puts_its_product_first(self, trial):
        variants = (variant for product in trial.products for variant in product.variants)
        codes = sorted({code for variant in variants for code in codes_of(variant)})
        for code in trial.chance("codes").sample(codes, min(len(codes), trial.sample)):
            first = trial.finder.start().say(code, top_k=1).products
            if not first or squeezed(code) not in names_of(trial.by_id[first[0].id]):
                yield [code], f"first is {described(*first)}"

    @in_every_shop
    def test_2_the_variant_shown_is_on_offer_at_the_price_shown(self, trial):
        for turn in trial.turns:
            for match in turn.reply.products:
                is_sold = match.variant in trial.by_id[match.id].variants and (match.variant.available or match.unmet)
                if not is_sold or match.price != match.variant.price_on(TODAY) or match.id in turn.rejected:
                    yield turn.said, described(match)

    @in_every_shop
    def test_2_a_match_meets_the_wishes_that_it_claims_to_and_no_others(self, trial):
        for turn in trial.turns:
            for match in turn.reply.products:
                for wish in turn.reply.understood:
                    verdict = trial.oracle.verdict(wish, trial.by_id[match.id], match.variant)
                    if verdict is False and not match.unmet:
                        yield turn.said, f"{described(match)} does not meet the {wish.kind} {str(wish)!r}"
                    elif verdict and wish in match.unmet:
                        yield turn.said, f"{described(match)} does meet the {wish.kind} {str(wish)!r}"

    @in_every_shop
    def test_2_full_matches_come_first_and_probabilities_never_rise(self, trial):
        for turn in trial.turns:
            for above, below in zip(turn.reply.products, turn.reply.products[1:], strict=False):
                if above.unmet and not below.unmet:
                    yield turn.said, f"{described(above)} is above {described(below)}"
                elif below.probability > above.probability * (1 + 1e-9):
                    yield turn.said, f"{described(below)} is likelier than {described(above)}, above it"

    @in_every_shop
    def test_3_the_sentence_and_the_list_agree_with_the_total(self, trial):
        for said, reply, *_ in trial.turns:
            if any(phrase in reply.message for phrase in trial.speech.no_match) != (reply.total == 0):
                yield said, f"the total is {reply.total}, but it says {reply.message!r}"
            if len(full_ids(reply)) != min(reply.total, PAGE):
                yield said, f"the total is {reply.total}, but the list is {described(*reply.products)}"

    @in_every_shop
    def test_3_the_total_is_that_of_the_whole_shop(self, trial):
        for said, reply, _, rejected, _ in trial.turns:
            least, most = trial.oracle.counts(reply.understood, rejected)
            if not least <= reply.total <= most:
                yield said, f"{least} to {most} products meet {list(map(str, reply.understood))}, not {reply.total}"

    @in_every_shop
    def test_3_a_list_of_the_whole_shop_has_the_total_and_all_the_probability(self, trial):
        for turn in trial.some_turns(min(0.2, 50 / len(trial.products)), "whole lists"):
            whole = trial.resumed(turn).say("", top_k=len(trial.products))
            probability = sum(match.probability for match in whole.products)
            if whole.products and not is_close(probability, 1):
                yield turn.said, f"the probabilities of {len(whole.products)} products add up to {probability}"
            places = [place for place, match in enumerate(whole.products) if not match.unmet]
            if places != list(range(turn.reply.total)):
                yield turn.said, f"the total is {turn.reply.total}, and the full matches are at {places}"
            for match in (match for match in whole.products if not match.unmet):
                if False in (trial.oracle.verdict(w, trial.by_id[match.id], match.variant) for w in whole.understood):
                    yield turn.said, f"{described(match)} does not meet {list(map(str, whole.understood))}"

    @in_every_shop
    def test_4_each_option_leads_to_a_full_match_and_together_they_cover_all(self, trial):
        asked = [turn for turn in trial.turns if turn.reply.question]
        for turn in trial.chance("questions").sample(asked, min(len(asked), math.ceil(trial.sample / 3))):
            question, total = turn.reply.question, turn.reply.total
            top_k = max(total, 1) if total <= MOST_TO_LIST else 1
            replies = {option: trial.resumed(turn).say(option, top_k=top_k) for option in question.options}
            for option, reply in replies.items():
                if not (reply.total and full_ids(reply)):
                    yield (*turn.said, option), f"{reply.message!r}, and first is {described(*reply.products[:1])}"
            if question.facet == "meaning":
                continue
            if sum(reply.total for reply in replies.values()) < total:
                yield (
                    turn.said,
                    f"of {total} full matches, the options keep { {o: r.total for o, r in replies.items()} }",
                )
            elif total <= MOST_TO_LIST:
                covered = set().union(*map(full_ids, replies.values()))
                matches = trial.resumed(turn).say("", top_k=top_k).products
                if lost := [match for match in matches if not match.unmet and match.id not in covered]:
                    yield turn.said, f"none of {question.options} leads to {described(lost[0])}"

    @in_every_shop
    def test_3_a_limit_that_is_offered_for_lifting_leads_to_matches(self, trial):
        forget = trial.finder.floor.stock.language.of_the_list.forget.format(what="")
        for turn in trial.turns:
            for suggestion in turn.reply.suggestions if not turn.reply.total else ():
                if suggestion.startswith(forget) and not trial.resumed(turn).say(suggestion).total:
                    yield (*turn.said, suggestion), "there is still no match"

    @in_every_shop
    def test_3_the_pages_go_through_every_full_match_once(self, trial):
        for turn in trial.some_turns(0.15, "pages"):
            if not 0 < turn.reply.total <= MOST_TO_LIST:
                continue
            chat, pages = trial.resumed(turn), [turn.reply]
            while pages[-1].has_more:
                pages.append(chat.more(top_k=PAGE))
            paged = [match.id for page in pages for match in page.products if not match.unmet]
            whole = trial.resumed(turn).say("", top_k=turn.reply.total).products
            if paged != [match.id for match in whole] or pages[-1].understood != turn.reply.understood:
                yield turn.said, f"the pages have {paged}, and the whole list is {described(*whole)}"

    @in_every_shop
    def test_5_asides_leave_the_wishes_and_the_list_alone(self, trial):
        chance = trial.chance("asides")
        for turn in trial.some_turns(0.4, "turns before asides"):
            chat, said = trial.resumed(turn), turn.said
            for _ in range(ASIDES_IN_A_ROW):
                aside, about = trial.speech.aside(chance, turn.reply)
                said, reply = (*said, aside), chat.say(aside, top_k=PAGE)
                if parts := differences(turn.reply, reply, "total", "start"):
                    yield said, f"it changed {parts}, to {list(map(str, reply.understood))}"
                    break
                if reply.about != about or reply.message == turn.reply.message:
                    yield said, f"it is about {reply.about} and not {about}, and says {reply.message!r}"

    @in_every_shop
    def test_6_why_agrees_with_the_reply(self, trial):
        for turn in trial.turns:
            for why in turn.whys:
                match = next(match for match in turn.reply.products if match.id == why.id)
                multiplied = why.prior * math.prod(factor.ratio for factor in why.factors)
                if not (is_close(why.probability, match.probability) and is_close(multiplied, match.probability)):
                    figures = f"{match.probability}, but why gives {why.probability} and its factors {multiplied}"
                    yield turn.said, f"{described(match)} has {figures}"
                missed = [factor.wish for factor in why.factors if factor.wish and not factor.met]
                if sorted(map(repr, missed)) != sorted(map(repr, match.unmet)):
                    yield turn.said, f"{described(match)}, but why says that it misses {list(map(str, missed))}"

    @in_every_shop
    def test_6_a_resumed_history_gives_the_same_reply(self, trial):
        for turn in trial.some_turns(0.5, "resuming"):
            # The sentence may differ, as it mentions an unknown word only once.
            if parts := differences(turn.reply, trial.resumed(turn).say("", top_k=PAGE), "total"):
                yield turn.said, f"resumed, it differs in {parts}"

    @in_every_shop
    def test_6_a_resumed_history_goes_on_in_the_same_way(self, trial):
        for earlier, turn in zip(trial.turns, trial.turns[1:], strict=False):
            if turn.said[:-1] == earlier.said and not turn.rejected:
                reply = trial.resumed(earlier).say(turn.said[-1], top_k=PAGE)
                if parts := differences(turn.reply, reply, "total", "message"):
                    yield turn.said, f"resumed before the last message, it differs in {parts}"


class GeneratedShopsTest(Promises, unittest.TestCase):
    trials = staticmethod(generated_trials)

    def test_the_conversations_put_every_promise_to_work(self):
        """A finder that understood nothing, or never asked, would keep the promises too."""
        turns = [(trial, turn.reply) for trial in self.trials() for turn in trial.turns]
        confirmed = {
            "exclusion" if wish.negated else wish.kind
            for trial, reply in turns
            for match in reply.products[:1]
            for wish in reply.understood
            if trial.oracle.verdict(wish, trial.by_id[match.id], match.variant)
        }
        self.assertLessEqual({"type", "color", "size", "price", "brand", "measure", "exclusion"}, confirmed)
        self.assertGreater(sum(bool(reply.question) for _, reply in turns), len(turns) / 10)
        totals = [reply.total for _, reply in turns]
        self.assertEqual(min(totals), 0)
        self.assertGreater(max(totals), 100)


@needs_shared
class RealExportsTest(Promises, unittest.TestCase):
    trials = staticmethod(real_trials)
