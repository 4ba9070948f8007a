"""What a statement does to the conversation: the wishes it adds, those it replaces, and the products it rejects."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from ...language.message import Message
from ...language.readings import Cue
from ...language.shared.money import price_wish
from ...language.wish import ANSWER, ANY, AROUND, BRAND, CODE, COLOR, EITHER, PRICE, TYPE, WORDS, Wish
from ..model.judging import describes, judgement_of, scene_of
from ..model.kind import Scene
from ..model.kinds import KINDS
from ..model.outside import OutsideEvidence
from ..model.relation import MATERIAL, Relation, relation, topic_of
from ..stock.stock import Stock
from .history import History, Step, clipped
from .statements import Mention, Statement
from .subjects import left_behind, with_subject_settled

CENT = 0.01
ROUND_BUDGET = 5
NEAR_SHARE = 0.1  # of the products in play must cost about a bare figure, for it to be a first budget
BUDGET_RATIO = 5  # the most by which a budget is changed with a bare figure
RESTATED_TOPICS = (COLOR, BRAND, MATERIAL)


def step_for(
    statements: Sequence[Statement], message: Message, old: Sequence[Wish], history: History, scene: Scene
) -> Step:
    """`old` are the wishes in force. Each statement revises what the one before it left."""
    restarts = any(Cue.RESTARTS in statement.cues for statement in statements)
    before = [] if restarts else list(old)
    wishes, said = before, []
    for statement in statements:
        new, dropped = _revision(statement, message, wishes, history, scene)
        wishes = [*(wish for wish in wishes if wish not in dropped), *new]
        said += new
    added = tuple(clipped(wish) for wish in wishes if wish in said)
    rejected = [product for statement in statements for product in _rejected(statement, history.shown)]
    return Step(added, tuple(wish for wish in before if wish not in wishes), tuple(rejected), restarts)


def picking(option: Wish, old: Sequence[Wish], scene: Scene) -> Step:
    dropped = [was for was in old if _replaces(option, was, False, scene.stock)]
    return Step((clipped(option),), (*dropped, *_unexplained(old, [option], scene)))


def _revision(
    statement: Statement, message: Message, old: Sequence[Wish], history: History, scene: Scene
) -> tuple[list[Wish], list[Wish]]:
    """The wishes that it adds, and those that it drops."""
    stock = scene.stock
    dropped = [was for mention in statement.retracted for was in old if _is_named(was, mention, stock)]
    said = with_subject_settled(statement, [was for was in old if was not in dropped], scene)
    said = [_as_a_budget(wish, old, scene) for wish in said]
    lifting = [m for m in (*statement.shrugs, *statement.allowed) if any(_lifts(m, was, stock) for was in old)]
    dropped += [was for was in old if any(_lifts(mention, was, stock) for mention in lifting)]
    said = [wish for wish in said if not any(wish.words in mention.words for mention in lifting)]
    if Cue.WIDENS in statement.cues:
        said = [_widened(wish, old) for wish in said]
    shrugs = _indifference([mention for mention in statement.shrugs if mention not in lifting], history)
    relative = list(_relative_prices(statement, message, history.price, stock))
    codes = [wish for wish in said if wish.kind == CODE and not wish.negated]
    new = [*said, *shrugs, *relative]
    corrects = Cue.CORRECTS in statement.cues or bool(statement.retracted)
    restated = _restated(new, statement, stock)
    dropped += [was for was in old for wish in new if _replaces(wish, was, corrects or wish in restated, stock)]
    dropped += [was for was in old for wish in (*relative, *codes) if _leaves_nothing(wish, was, old, scene)]
    return new, [*dropped, *left_behind(old, new, scene), *_unexplained(old, new, scene)]


def _replaces(wish: Wish, was: Wish, insists: bool, stock: Stock) -> bool:
    """The conversation's policy. Some kinds replace their like only if the shopper insists: "with a red lining"."""
    standing = relation(wish, was, stock)
    if standing is Relation.INDEPENDENT:
        return False
    if wish.kind == ANSWER and standing is not Relation.CONTRADICTING:  # an answer only narrows
        return not wish.negated and (was.kind == ANY or was.negated)
    if standing is not Relation.REPLACING or was.kind == ANY or was.negated:
        return True
    return was.kind != TYPE if wish.kind == ANY else KINDS[wish.kind].is_single or insists


def _as_a_budget(wish: Wish, old: Sequence[Wish], scene: Scene) -> Wish:
    """A bare figure restates the budget ("make it 200"), if it is of that order and no title in play has it.

    With no budget, it must be round, near the prices in play, and in none of their listings.
    """
    stock, currency = scene.stock, scene.stock.vocabulary.currency
    figure = stock.language.answers.price(wish.value, currency) if wish.kind in (WORDS, CODE) else None
    if not (figure and figure.high and any(map(describes, old))) or wish.negated:
        return wish
    described, word = scene_of(old, scene), stock.words.one(wish.value)
    budget = next((was for was in old if was.topic == PRICE and was.high), None)
    if budget and budget.high:
        fits = 1 / BUDGET_RATIO <= figure.high / budget.high <= BUDGET_RATIO and not described.in_play & word.named
    else:
        is_alone = wish.value == wish.words.split()[-1] and figure.high % ROUND_BUDGET == 0
        fits = (
            is_alone and KINDS[AROUND].support(figure, described) > NEAR_SHARE and not described.in_play & word.anywhere
        )
    restated = figure if budget and budget.kind == AROUND else price_wish(None, figure.high, currency)
    return restated._replace(words=wish.words) if fits else wish


def _leaves_nothing(wish: Wish, was: Wish, old: Sequence[Wish], scene: Scene) -> bool:
    """Whether two of a kind cannot both hold, as "nicer" after "cheaper", or a second model number."""
    if was.kind != wish.kind or was.negated:
        return False
    described = scene_of([other for other in old if other != was], scene).in_play
    return not judgement_of(wish, scene).meets & judgement_of(was, scene).meets & described


def _restated(new: Sequence[Wish], statement: Statement, stock: Stock) -> list[Wish]:
    """A colour, brand or material is said of the product, and not of a part, if it stands alone or before the noun."""
    wanted = [wish for wish in new if not wish.negated]
    noun = next((place for place, wish in enumerate(wanted) if wish.kind == TYPE), 0)
    is_of_a_part = Cue.ADDS in statement.cues or any(_names_a_part(wish, stock) for wish in wanted)
    return [wish for wish in (wanted[:noun] if is_of_a_part else wanted) if topic_of(wish, stock) in RESTATED_TOPICS]


def _names_a_part(wish: Wish, stock: Stock) -> bool:
    """As "leather trim" does. In "soft leather" the material comes last, and is the product's own."""
    if wish.kind != WORDS:
        return False
    topic, terms = topic_of(wish, stock), stock.terms.telling(wish.value)
    return topic == WORDS or topic == MATERIAL and terms[-1] not in stock.language.materials


def _unexplained(old: Sequence[Wish], new: Sequence[Wish], scene: Scene) -> list[Wish]:
    """Words that no listing has are mentioned once, and go with the next wish.

    A type waits for the next description, and so do words for which clicks or scorers find something.
    """
    unlisted = [was for was in old if new and describes(was) and not judgement_of(was, scene).has_a_trace]
    if any(map(describes, new)):
        return unlisted
    return [
        was
        for was in unlisted
        if was.kind != TYPE and not OutsideEvidence([was._replace(words=was.value)], scene).found
    ]


def _widened(wish: Wish, old: Sequence[Wish]) -> Wish:
    """After "black", "or brown" and "brown is fine too" ask for either."""
    rivals = [was.value for was in old if was.kind == wish.kind and not was.negated]
    if wish.negated or not rivals or not KINDS[wish.kind].has_alternatives:
        return wish
    return wish._replace(value=EITHER.join(dict.fromkeys([*rivals[-1].split(EITHER), *wish.value.split(EITHER)])))


def _indifference(shrugs: Sequence[Mention], history: History) -> Iterator[Wish]:
    """Towards the facet that a clause names, or else the one asked about. Of two readings, the likelier stands."""
    for shrug in shrugs:
        yield from (Wish(ANY, words=shrug.words, facet=facet) for facet in shrug.facets)
        for option in () if shrug.facets else history.options[:1]:
            yield Wish(ANY, words=shrug.words, facet=option.facet) if option.kind == ANSWER else option


def _relative_prices(statement: Statement, message: Message, shown: float | None, stock: Stock) -> Iterator[Wish]:
    for act in statement.acts:
        if shown is not None and Cue.REJECTS not in act.cues:
            below, above = max(round(shown - CENT, 2), 0.0), round(shown + CENT, 2)
            low, high = (None, below) if Cue.CHEAPER in act.cues else (above, None)
            wish = price_wish(low, high, stock.vocabulary.currency)
            yield wish._replace(words=message.typed(act.start, act.end))


def _rejected(statement: Statement, shown: Sequence[str]) -> Iterator[str]:
    for act in statement.acts:
        if Cue.REJECTS in act.cues:
            yield from shown[int(act.detail) :][:1] if act.detail else shown


def _lifts(mention: Mention, was: Wish, stock: Stock) -> bool:
    """As "leather is fine" does "no leather"."""
    return was.negated and _shares_a_word(was, mention, stock)


def _is_named(was: Wish, mention: Mention, stock: Stock) -> bool:
    return topic_of(was, stock) in mention.facets or _shares_a_word(was, mention, stock)


def _shares_a_word(was: Wish, mention: Mention, stock: Stock) -> bool:
    named = {term for wish in mention.wishes for term in stock.terms.telling(wish.value)}
    return not named.isdisjoint(stock.terms.telling(was.value))
