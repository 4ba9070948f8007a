"""The constants that a user may change, each a named probability or a stated limit. docs/model.md has the maths."""

from __future__ import annotations

import warnings
from typing import Any, NamedTuple


class SettingsFields(NamedTuple):
    # The prior is (ratings + 1) ** prior_exponent, times the two factors.
    prior_exponent: float = 1.0
    price_factor: float = 1.0  # for having a price
    age_factor: float = 1.0  # for each year that a listing is older than the catalog's average

    # Where an unscripted customer's wish comes from. A share of 0 switches that source off.
    verbatim_share: float = 0.33  # the constraint that the script predicts, word for word
    card_share: float = 0.23  # some of its words
    listing_share: float = 0.15  # any phrase of the listing
    mistake_share: float = 0.15  # another product of the category
    filler_share: float = 0.14  # the language at large
    card_phrases: int = 3  # ways to shorten a constraint
    listing_phrases: int = 20  # phrases in a listing

    # A word's chance within a wish, if the wish's source has it; and its chance in the language at large.
    word_chance: float = 0.1
    filler_word_chance: float = 0.2
    rare_word_chance: float = 0.001
    common_word_chance: float = 0.03  # added for a word that every listing has, and in proportion for fewer
    fewest_listings: int = 1_000  # that proportion is of at least this many, as a few listings are not the language

    # The channel from a listing's term to the word heard, relative to the term itself.
    synonym_chance: float = 0.5
    word_form_chance: float = 0.6
    typo_chance: float = 0.6
    words_per_slip: int = 100  # a listed word is read as a slip only for one this many times commoner

    # Retired, all nine: see `RETIRED`.
    title_share: float = 0.25
    type_share: float = 0.10
    brand_share: float = 0.05
    option_share: float = 0.05
    tag_share: float = 0.10
    description_share: float = 0.45
    title_words: int = 5
    tag_words: int = 20
    description_words: int = 40

    # Naming a category.
    unsaid_word_chance: float = 0.2  # that a word of its name is left out
    verbatim_name_ratio: float = 10.0  # how much likelier its words are in their own order
    unnamed_category_chance: float = 0.01

    # What a message does.
    cue_ratio: float = 15.0  # how much likelier a cue word such as "instead" is in the act that it hints at
    misread_sentence_chance: float = 1e-4  # that one of the script's sentences does not do what it says
    aside_chance: float = 0.03  # that a message ignores the question
    unheard_wish_chance: float = 0.05  # that a wish is put in words that no listing has
    unprompted_wish_chance: float = 0.02  # that a wish comes where the script has none
    override_chances: tuple[tuple[int, float], ...] = ((2, 0.01), (3, 0.5), (4, 0.98), (5, 0.9), (6, 0.9), (7, 1.0))

    # How much of the catalog an unscripted turn looks at.
    searched_shelves: int = 30
    searched_products: int = 1_500  # the likeliest on those shelves, whose cards the rough pass reads
    telling_word_products: int = 200  # retired
    negligible_share: float = 0.001  # of the likeliest alternative's probability
    rare_word_products: int = 60  # retired
    followed_candidates: int = 16  # for each turn so far; they are followed through the dialogue, and planned for
    followed_share: float = 0.003  # of the best one's promise, below which one is not followed on the first turn

    # Retired: nothing reads these, or the others in `RETIRED`. Fields keep their places, and new ones go last.
    other_listing_share: float = 0.3
    unlisted_word_chance: float = 0.0004
    filler_ratio: float = 20.0
    right_type_ratio: float = 10.0
    right_shelf_ratio: float = 2.0
    named_shelf_ratio: float = 50.0
    narrower_shelf_chance: float = 0.5

    # A shopper's limits and details: the chance of saying so of a variant that differs, next to one that agrees.
    limit_slip: float = 1e-8  # a price, size or exclusion
    wrong_detail_chance: float = 0.03  # a colour, or a rough price
    wrong_brand_chance: float = 0.002  # retired
    wrong_audience_chance: float = 0.01
    unstated_chance: float = 0.25  # the listing does not say
    same_family_chance: float = 0.5  # navy for blue
    mixed_color_chance: float = 0.6  # black for black and red
    passing_mention_chance: float = 0.2  # an excluded word that is only in the description
    far_price_chance: float = 0.15  # a bound far from the price
    bound_nearness: float = 2.0  # the power by which that chance rises to 1 at the bound
    price_spread: float = 0.12  # of "around", in the logarithm of price
    wrong_option_chance: float = 0.03  # 10% of answers, spread over about four other options, next to 80%
    unpreferred_chance: float = 0.5  # against a preference inferred from earlier visits
    near_option_chance: float = 0.1  # "Black" for "Washed Black"

    # How much of a shop a turn looks at, and its questions.
    examined_products: int = 20_000  # retired, as are the next two
    usually_examined: int = 150
    exact_products: int = 10
    planned_products: int = 150  # the best, and then a sample of the other full matches
    planned_variants: int = 500
    planned_questions: int = 3
    in_view: int = 5  # products that a shopper takes in at a glance
    discount: float = 0.9  # for each question that it takes to get the product in view
    dont_know_chance: float = 0.1
    wrong_answer_chance: float = 0.1
    unseen_share: float = 0.005  # a group with less probability than this out of view is searched no further
    least_gain: float = 0.005  # in the discounted chance of being in view; for less, nothing is asked

    # The planner's search is bounded by work, never by the clock, so that its results repeat.
    planned_candidates: int = 48  # it looks at this many of the likeliest
    exact_candidates: int = 6  # among this many or fewer it tries every question and list
    contenders: int = 4  # among more, it tries this many for each place in the list
    planning_work: int = 20_000  # predicted answers, after which it stops trying alternatives

    max_sessions: int = 2_000  # the least recently heard are forgotten first
    max_message_length: int = 2_000  # characters; the rest of a longer message is not read
    max_words: int = 100  # of a message that is off the script

    scored_products: int = 50  # of a shop, one by one; which products meet which wishes is always exact
    other_type_chance: float = 0.05  # of saying the whole name of one of the shop's types, for a product of another
    unwanted_word_chance: float = 0.1  # an excluded word that is in the title or type, next to the description

    # A shop's prior is (sales + 1) ** (prior_exponent × popularity_power), among the products that fit best.
    popularity_power: float = 0.4

    # A shopper's words, as logarithms of likelihood ratios. `whittle-lab fit` finds these.
    # A word gains its rarity plus common_word_weight, times each of these that applies.
    common_word_weight: float = 1.0
    listed_weight: float = 0.13  # it is anywhere in the listing, in any sense
    exact_weight: float = 0.2  # as itself, and not as a synonym or another form
    title_weight: float = 0.03  # in the title or an option, in any sense
    type_weight: float = 0.03
    label_weight: float = 0.1  # in the brand, an option, a tag or an attribute
    brevity_weight: float = 0.8  # for each word that is only further down, times how much briefer the listing is
    # These count once.
    phrase_weight: float = 1.24  # the listing has every word of one wish
    noun_weight: float = 1.21  # the request's noun is in the title or type
    head_weight: float = 0.45  # and says what the product is
    lead_weight: float = 0.5  # one of the words ends the title's leading phrase
    order_weight: float = 0.03  # for each two words that stand together in the title too
    coverage_weight: float = 2.39  # times the share of the title that was asked for
    letters_weight: float = 2.88  # times the share of the request's letter triples that the title has
    early_weight: float = 0.22  # times the rarity of the words asked for, each less the later it is in the title
    likeness_weight: float = 0.24  # times the title's likeness to those of the other leaders
    denial_weight: float = 1.21  # the listing denies what the shopper excludes
    brand_weight: float = 2.86
    measure_weight: float = 4.56

    # The chance that a shopper cannot answer a question. For a type, audience, colour or size it is dont_know_chance.
    no_budget_chance: float = 0.1
    no_measure_chance: float = 0.15
    no_brand_chance: float = 0.3
    no_attribute_chance: float = 0.5  # any other facet
    sure_enough: float = 0.85  # once a product is this likely, nothing is asked
    price_bands: int = 6  # at most, and one fewer for a short list
    later_pick_doubt: float = 0.25  # the chance that a pick is the wrong one, next to the pick before it
    passed_over_chance: float = 0.3  # of picking an option that rules out the product wanted, if that was in view
    exactly_planned_products: int = 16  # among this many or fewer, every order of questions is tried

    # More about the challenge's unscripted customer.
    other_card_chance: float = 0.2  # that their wishes are passages of the listing, and not the script's card
    miscounted_wishes_chance: float = 0.1  # that they have more wishes than the card does, or fewer
    cut_name_ratio: float = 2.0  # as `verbatim_name_ratio`, for only the last words of a category's name
    listed_slip_chance: float = 0.05  # as `typo_chance`, for a slip in such a name that makes a word the catalog has
    misnamed_category_chance: float = 0.002  # that the category named is not the product's
    renamed_category_ratio: float = 0.5  # of a category named in a correction, next to the first
    order_ratio: float = 3.0  # for each word that follows the one before it in a passage too
    broken_limit_chance: float = 0.02  # of a denial or budget that the product breaks, next to one that it keeps


RETIRED = (
    "title_share",
    "type_share",
    "brand_share",
    "option_share",
    "tag_share",
    "description_share",
    "title_words",
    "tag_words",
    "description_words",
    "other_listing_share",
    "unlisted_word_chance",
    "filler_ratio",
    "right_type_ratio",
    "right_shelf_ratio",
    "named_shelf_ratio",
    "narrower_shelf_chance",
    "wrong_brand_chance",
    "examined_products",
    "usually_examined",
    "exact_products",
    "telling_word_products",
    "rare_word_products",
)


class Settings(SettingsFields):
    """Frozen: make a variation with `Settings(prior_exponent=0.8)` or `settings._replace(...)`."""

    __slots__ = ()

    def __new__(cls, *values: Any, **changes: Any) -> Settings:
        _warn_of_retired(changes)
        return super().__new__(cls, *values, **changes)

    def _replace(self, /, **changes: Any) -> Settings:
        _warn_of_retired(changes)
        return super()._replace(**changes)


def _warn_of_retired(changes: dict[str, Any]) -> None:
    for name in RETIRED:
        if name in changes and changes[name] != SettingsFields._field_defaults[name]:
            warnings.warn(f"the setting {name} is retired, and has no effect", DeprecationWarning, stacklevel=3)


DEFAULTS = Settings()
