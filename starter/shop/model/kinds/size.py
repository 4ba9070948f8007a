"""A size that is in stock. Numbers are never converted between systems."""

from __future__ import annotations

from ....bit_sets import without
from ....language.shared.sizes import ONE_SIZE, same_size
from ....language.wish import EITHER, SIZE, Wish
from ...stock.bits import Variants
from ...stock.entries import KNOWN
from ...stock.fields import Field
from ..kind import Judgement, Kind, Scene, ruled_out, worth


def judge(wish: Wish, scene: Scene) -> Judgement:
    """A product with no sizes to choose from may give its one size in its title or another option."""
    stock, settings = scene.stock, scene.settings
    sized, stocked = stock.having(Field.SIZE, KNOWN), stocked_in(wish, scene)
    meets = stocked
    for size in wish.value.split(EITHER):
        if size.isalpha():
            meets |= stock.having(Field.SIZE, ONE_SIZE)
        for words in stock.language.sizes.in_titles(size):
            named = stock.words.in_a_row(stock.terms.in_order(words)) | stock.having(Field.OPTION, words)
            meets |= without(named, sized)
    # Where nothing in play has sizes, the shop's silence on them says little.
    slip = settings.limit_slip if sized & scene.in_play else settings.wrong_detail_chance
    unstated = worth(settings.unstated_chance)
    return Judgement(meets, [(meets, worth(slip)), (stocked, unstated), (scene.all_but(sized | meets), unstated)])


def stocked_in(wish: Wish, scene: Scene) -> Variants:
    stock, found = scene.stock, 0
    for size in stock.vocabulary.sizes:
        if any(same_size(wanted, size) for wanted in wish.value.split(EITHER)):
            found |= stock.having(Field.SIZE, size)
    return found


def is_well_formed(wish: Wish) -> bool:
    """No size is named twice. The last may have been cut short, and so look like another."""
    sizes = wish.value.split(EITHER)[:-1]
    return len(set(sizes)) == len(sizes)


KINDS = [
    Kind(
        SIZE,
        judge,
        support=lambda wish, scene: scene.share(stocked_in(wish, scene)),
        judge_exclusion=lambda wish, scene: ruled_out(stocked_in(wish, scene), scene),
        is_well_formed=is_well_formed,
        is_firm=True,
        is_single=True,
        has_alternatives=True,
        can_last=True,
        is_asked_for=True,
    )
]
