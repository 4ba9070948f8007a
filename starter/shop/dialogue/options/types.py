"""The options of a question about what kind of thing is wanted."""

from __future__ import annotations

from ....language.wish import TYPE
from ....language.words import words_of
from ...model.kinds.answer import of_type
from ...model.posterior import Posterior
from ...stock.fields import Field
from ...stock.stock import Stock
from ..crowd import Crowd, Group
from .labels import by_label, is_readable
from .option import Groups, Option, likeliest_first, options_among, union

COUNTED_TYPES = 24  # the shop's largest, and as many of the crowd's, are counted exactly for the opening question
READ_TITLES = 100  # for their nouns, where a shop has no types
FEWEST_OF_A_KIND, COMMON_SHARE = 10, 0.05  # of the shop's products, for a noun that only its titles show
MOSTLY = 0.8  # of a noun's full matches must be in types named after it, for those to be asked about


def main_types(posterior: Posterior, crowd: Crowd) -> list[Option]:
    """Those with the most full matches in the whole shop. With no choice of types, the titles' nouns serve."""
    stock = posterior.stock
    groups = _by_type(crowd, stock)
    in_the_shop = stock.type_names.main_names[:COUNTED_TYPES]
    in_the_crowd = sorted(groups, key=lambda name: -crowd.count(groups[name]))[:COUNTED_TYPES]
    names = _largest_first([*in_the_shop, *in_the_crowd], posterior)
    if len(names) < 2:
        names = max(names, _largest_first(_nouns(posterior), posterior), key=len)
    return options_among(TYPE, {name: groups.get(name, 0) for name in names}, crowd)


def type_options(crowd: Crowd, stock: Stock) -> list[Option]:
    """The likeliest."""
    return options_among(TYPE, likeliest_first(_by_type(crowd, stock), crowd), crowd)


def kinds_of(noun: str, crowd: Crowd, stock: Stock) -> list[Option]:
    """The types that share a noun, as "Ski Boots" and "Snowboard Boots" do, if most of what it describes is in them.

    Types that differ only in whom they are for are no kinds: that is another question.
    """
    terms, names = stock.terms.noun_of, stock.type_names
    groups = {name: group for name, group in _by_type(crowd, stock).items() if terms(name) == terms(noun)}
    groups = dict(likeliest_first(groups, crowd))
    is_a_choice = len({names.meaning(name).thing for name in groups}) == len(groups) > 1
    return options_among(TYPE, groups, crowd) if is_a_choice and crowd.share(union(groups.values())) >= MOSTLY else []


def _by_type(crowd: Crowd, stock: Stock) -> Groups:
    merged: dict[str, Group] = {}
    for label, group in by_label(TYPE, crowd, stock).items():
        name = stock.type_names.main_name(label)
        merged[name] = merged.get(name, 0) | group
    return merged


def _largest_first(names: list[str], posterior: Posterior) -> list[str]:
    """Of those that have any full match."""
    readable = filter(is_readable, dict.fromkeys(names))
    counts = {name: posterior.layout.count(of_type(name, posterior.stock) & posterior.full) for name in readable}
    return sorted(filter(counts.__getitem__, counts), key=lambda name: -counts[name])


def _nouns(posterior: Posterior) -> list[str]:
    """The kinds of product that a sample of titles name most."""
    stock = posterior.stock
    sample = posterior.layout.spread(posterior.full, READ_TITLES)
    holders: dict[str, list[int]] = {}
    for product in sample:
        title, _, _ = stock.vocabulary.titles[product].partition("\t")
        for term in filter(stock.is_noun, title.split()):
            holders.setdefault(term, []).append(product)
    commonest = sorted(holders, key=lambda term: -len(holders[term]))[: 2 * COUNTED_TYPES]
    return [_spelling(term, holders[term][0], stock) for term in commonest if _names_a_kind(term, stock)]


def _names_a_kind(term: str, stock: Stock) -> bool:
    """A word that the language does not know as one has to end many titles, since any word may end a few."""
    if term in stock.language.nouns:
        return True
    is_common = stock.layout.count(stock.having(Field.HEAD, term)) >= max(FEWEST_OF_A_KIND, COMMON_SHARE * len(stock))
    return is_common and term.isalpha() and not stock.language.colors.name(term)


def _spelling(term: str, product: int, stock: Stock) -> str:
    language, title = stock.language, stock.record(product).title
    word = next((word for word in words_of(language.spelt_out(title)) if language.term_of(word) == term), term)
    return language.labels.as_typed(word, title).capitalize()
