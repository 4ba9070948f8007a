"""What the finder says about the list, about products, and about anything else."""

from __future__ import annotations

from collections.abc import Sequence

from ..acts import DETAILS, MATERIAL, Act
from ..replies import ListSentences, MemorySentences, ProductSentences, TalkSentences
from ..wish import AUDIENCE, BRAND, COLOR, DATE, DISCOUNT, POPULARITY, PRICE, RATING, SIZE, TYPE, WEIGHT

OF_THE_LIST = ListSentences(
    page="Here are {first:,} to {last:,} of {total:,}.",
    no_more="There are no more that match.",
    no_earlier="This is the start of the list.",
    one_match="One product matches.",
    matches="{total:,} products match.",
    range="We sell {them}.",
    range_and_more="We sell {them}, among other things.",
    others="{count:,} others",
    of_what="Tell me first what kind of thing you mean.",
    next_thing='One thing at a time: say "{thing}" when you are ready for that.',
    not_followed="Nothing here mentions {words}, so I've left the search as it was.",
    next_up='Say "{thing}" to look for that next.',
    no_change="That doesn't change the search.",
    undone="I've taken that back.",
    nothing_to_undo="There is nothing to undo.",
    budget_lifted="I've lifted the budget.",
    no_budget="You haven't set a budget.",
    cannot_order={
        PRICE: "The listings give no prices, so I can't go by price.",
        POPULARITY: "I have no sales figures, so I can't tell what sells best.",
        DISCOUNT: "None of these is reduced.",
        RATING: "I have no ratings for these, so I can't sort by them.",
        DATE: "I can't tell which products are newest.",
    },
    not_measured="The listings don't give that measure, so I can't go by it.",
    no_next_size="There is no size beyond {size} in stock.",
    which_size="Tell me which size you would like.",
    too_vague="I can't tell from the listings what suits {words}.",
    unmentioned="Nothing here mentions {words}.",
    others_chose="These are the closest, going by what other shoppers chose.",
    may_suit="These may suit all the same.",
    first_misses="The first misses {wishes}.",
    sold_out="{title} is sold out.",
    sold_out_in="{title} is sold out in {wish}.",
    closest="These are the closest.",
    prices_start="They start at {price}.",
    prices_end="They go up to {price}.",
    they_come_in="They come in {them}.",
    without="Without {wish} I have {total:,}.",
    forget="Forget {what}",
    limits={PRICE: "the budget", SIZE: "the size", COLOR: "the colour", BRAND: "the brand"},
    they_are_by="They are by {them}.",
    prices="They cost from {low} to {high}.",
    one_price="They cost {low}.",
    not_given="Their listings don't say.",
)

OF_A_PRODUCT = ProductSentences(
    which_one="I'm not sure which product you mean. Give me its name, or its place in the list.",
    just_sold_out="That one has just sold out.",
    nothing_beyond="I have none that is {wish}.",
    nothing_alike="I have nothing else like {title}.",
    costs="{title} costs {price}.",
    price_range="Its prices run from {low} to {high}.",
    reduced="{price}, down from {former}",
    comes_in="{title} comes in {them}.",
    it_comes_in="It comes in {them}.",
    in_stock_in={COLOR: "Colours in stock: {them}.", SIZE: "Sizes in stock: {them}."},
    sold_out_too="Sold out: {them}.",
    yes="Yes, {}",
    no="No, {}",
    has_it="{title} is in stock in {variant}.",
    lacks_it="{title} doesn't come in {wish}.",
    in_stock="{title} is in stock.",
    made_by="{title} is by {brand}.",
    rated="{title} is rated {rating:g} out of 5.",
    weighs="The shop gives the weight of {title} as {amount}.",
    says='The listing for {title} says: "{quote}"',
    does_not_say="The listing for {title} doesn't say.",
    does_not_mention="The listing for {title} doesn't say anything about {words}.",
    it_says='It says: "{quote}"',
    meets="{title} matches {them}.",
    misses="{title} misses {them}.",
    cheapest="{title} costs least, at {price}, against {them}.",
    each_costs="It's {them}.",
    priced="{price} for {title}",
    same_price="{them} cost the same, {price}.",
    wins={
        "lightest": "By the shop's figures, {title} weighs least.",
        "heaviest": "By the shop's figures, {title} weighs most.",
        "longest": "By the shop's figures, {title} is longest.",
        "shortest": "By the shop's figures, {title} is shortest.",
        "biggest": "By the shop's figures, {title} is biggest.",
        "smallest": "By the shop's figures, {title} is smallest.",
        "brightest": "By the shop's figures, {title} is brightest.",
        "most powerful": "By the shop's figures, {title} has most power.",
        "most popular": "{title} sells best.",
        "best rated": "{title} is rated highest.",
        "biggest discount": "{title} is reduced most.",
    },
    no_winner="The shop's figures don't tell {them} apart on that.",
    differ="They differ in {them}.",
    alike="Their listings show no other difference.",
    rows={
        PRICE: "Price",
        BRAND: "Brand",
        TYPE: "Type",
        COLOR: "Colours",
        SIZE: "Sizes",
        AUDIENCE: "Audience",
        MATERIAL: "Materials",
        WEIGHT: "Weight",
        RATING: "Rating",
        DETAILS: "Description",
    },
    like="like {title}",
    exceeding={
        "lightest": "lighter than {title}",
        "heaviest": "heavier than {title}",
        "longest": "longer than {title}",
        "shortest": "shorter than {title}",
        "biggest": "bigger than {title}",
        "smallest": "smaller than {title}",
        "brightest": "brighter than {title}",
        "most powerful": "more powerful than {title}",
    },
    taken="{product}. I can't place an order myself, but you can buy it at this link.",
    taken_no_link="{product}. I can't place an order myself, but you can buy it from the shop.",
)

OF_ANYTHING_ELSE = TalkSentences(
    small_talk={
        Act.GREETS: "Hello! Tell me what you are looking for.",
        Act.THANKS: "Glad to help.",
        Act.LEAVES: "Goodbye, and thanks for looking.",
        Act.WAITS: "Take your time.",
        Act.COMPLAINS: 'Sorry about that. Try other words, or say "undo" or "start over".',
        Act.SEEKS_ADVICE: "I can't give advice. Tell me what kind of product might help, and I'll look for it.",
        Act.SEEKS_A_PICK: "I can't say which is best. Tell me what matters to you, or ask me to compare two.",
        Act.MEASURES_UP: "I can't work out a size from a height or weight. Tell me the size, if you know it.",
        Act.WONDERS: "I'm a program that finds products in this shop. Describe one, or ask about any that I show.",
    },
    only_products="I only find products, so I can't help with that.",
    see_link="You'll find that at this link.",
    see_contact_link="You can reach the shop at this link.",
    greets_again="Hello! Shall we go on?",
    other_language="Sorry, I only understand English.",
    other_language_matched="I only understand English, so I took your words as they stand. I may have missed some.",
)

OF_MEMORY = MemorySentences(
    cannot_read="My memory is unavailable just now, so I'm going on without what I remember of you.",
    cannot_write="My memory is unavailable just now, so what I remember of you hasn't changed.",
    forgotten="I've forgotten that.",
    nothing_to_forget="I don't have that remembered.",
)


def listed(items: Sequence[str]) -> str:
    """As "red, green and blue"."""
    return " and ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def weight_text(grams: float) -> str:
    return f"{grams:.0f} g" if grams < 1000 else f"{round(grams / 1000, 2):g} kg"
