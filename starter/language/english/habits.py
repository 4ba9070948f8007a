"""What shoppers say of themselves rather than of today's search: "I'm vegan", "I take a 9 in shoes these days"."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from ..wish import ORDER, SIZE, WORDS, Wish
from ..words import folded
from .periods import PERIOD
from .prices import Span, blanked, prices_in
from .scopes import SCOPE_OF
from .sizes import ANY_SIZE, SYSTEMS, size_wish
from .things import ANIMAL_MATERIALS, MATERIALS, PRODUCT_NOUNS, RELATIONS

SELF, OTHER = "self", "other"


def _either(text: str) -> str:
    """Alternatives, which may be laid out over several lines."""
    return f"(?:{' '.join(text.split()).replace(' |', '|')})"


_LASTING = _either("always|usually|normally|generally|typically|mostly|as a rule|in general|ever|never again")
_FROM_NOW = _either("""
    these days|nowadays|from now on|going forward|in (?:the )?future|lately|currently|any ?more|any longer
""")
_CHANGED = rf"(?:{_FROM_NOW}|{_either('now|actually|again|instead|sorry|oops|correction|update|at the moment')})"
_REMEMBER = r"(?:please )?(?:remember|note|keep in mind|bear in mind|don'?t forget)(?: that)?"
_ASIDE = _either("""
    by the way|btw|fyi|just so you know|for the record|also|really|just|still|only|simply|absolutely|strictly
    |definitely|totally|recently|tend to|try to|like to|prefer to|at all|please|thanks|either|too(?= *(?:$|[,.!]))
    |(?:since )?last (?:week|month|year)|since \\d{4}|for (?:years|ages|months)
    |(?:as |because )?it (?:makes me itch|itches)|all my life|\\w+ (?:month|year)s? ago
""")
_ONCE = _either("(?:just |only )?(?:this time|today|this once|for now|for this (?:one|order|purchase)|as a one.off)")
_ADVERBS = rf"(?:(?:{_LASTING}|{_CHANGED}|{_ASIDE}) ){{0,3}}"
_I = rf"i(?:'ve| have|'ll| will)? {_ADVERBS}"
_AM = rf"(?:i'?m|i {_ADVERBS}am|{_I}been) {_ADVERBS}"
_NEVER = _either("never|do(?:n'?t| not)|ca(?:n'?t|nnot| not)|won'?t|not|refuse to|no longer")
_NOUNS = sorted({*SCOPE_OF, *PRODUCT_NOUNS, "feet", "hoodie", "beanie", "bootie", "scarve", "t-shirt"} - MATERIALS)
_NOUN = rf"(?:{'|'.join(_NOUNS)})(?:e?s)?\b"
_THINGS = rf"(?:(?:most|all|my|a|a pair of) )?(?:(?!and |or |size )[a-z']+ )??{_NOUN}"
_SIZE = (
    rf"(?:(?:about|around) )?(?:an? )?(?:(?:wo)?men'?s |ladies )?"
    rf"(?P<size>(?:(?:{'|'.join(SYSTEMS)}) )?(?:size:? )?{ANY_SIZE.pattern}"
    rf"(?:(?: or (?:an? )?| ?/ ?|-){ANY_SIZE.pattern})?)"
)
_NEXT = _either(f"and|but|so|if|because|i|i'm|show|{_LASTING}|{_CHANGED}|{_ASIDE}|{_ONCE}|{PERIOD}")
_SIZE_ENDS = rf"(?= *(?:$|[^\w '\"%-]|- |(?:{_NEXT}|in|for|not|looking|{_NOUN})\b))"
_ITEM = rf"(?!(?:{_NEXT}|or|nor|in|on|for|when|as|that|with|it|is|need|want|looking|{_NOUN})\b)[\w'&-]+"
_ITEMS = rf"{_ITEM}(?: (?:{_ITEM}|&)){{0,3}}"
_LIST = (
    rf"(?!(?:an? )?(?:size )?{ANY_SIZE.pattern}(?![\w'-]))"
    r"(?:(?:any(?:thing)?|things|stuff|products|clothes) )?(?:(?:made )?(?:of|from|with|by|in) )?"
    rf"(?P<avoided>{_ITEMS}(?:(?:, {_ITEMS}){{0,5}},? (?:or|nor|and) {_ITEMS}(?! {_NOUN})(?![\w'])){{0,3}})"
)
_VEGAN = r"(?:an? )?(?:(?:strict|committed|lifelong|ethical|fully|completely) )?(?P<vegan>vegan)"
_AMOUNT = r"(?P<budget>(?:(?!\b(?:on|for|but|so|i|until|till)\b)[^,.;!?|]|(?<=\d)[.,](?=\d)){1,50})"
_HABITUALLY = rf"(?:{_LASTING}|never|rarely|seldom|tend to|(?:like|try) to(?= keep| stay| stick))"
_PERSON = _either(f"""
    {"|".join(sorted(RELATIONS))}|friend|partner|spouse|fiancee?|colleague|co-?worker|boss|neighbou?r|cousin|teacher
    |kid|child|children|baby|toddler|teen(?:ager)?|boy|girl|parent|grand(?:son|daughter|child|parent)|(?:room|flat)?mate
    |year.old|buddy|hubby|granny|nan|dog|cat
""")
_SOMEONE = rf"(?:s?he|they|(?:my|our) (?:[\w-]+ ){{0,3}}?{_PERSON}s?)"


def _patterns(*texts: str) -> list[re.Pattern[str]]:
    return [re.compile(rf"(?<![\w'])(?:{text})(?![\w'])") for text in texts]


ENDINGS = _patterns(
    rf"(?:{_AM}(?:not|no longer)|{_I}(?:stopped being|quit being|gave up being|used to be)) {_VEGAN}",
    rf"(?:{_AM}(?:not|no longer) allergic to|{_I}no longer (?:avoid|hate|mind|boycott)) {_LIST}",
    rf"(?:{_I}(?:do |can )?(?:wear|buy)|{_AM}(?:fine|ok|okay) with|{_I}don'?t (?:mind|avoid)) {_LIST}(?= {_CHANGED})",
    rf"{_LIST}(?: is| are|'s) (?:fine|ok|okay)(?= {_CHANGED})",
    rf"i (?:used to (?:be|wear|take)|was|(?:don'?t|no longer) (?:wear|take))(?= an? | size) {_SIZE}{_SIZE_ENDS}",
    rf"(?:i'?m|i am) (?:not|no longer)(?= an? | size) {_SIZE}{_SIZE_ENDS}",
)
STATEMENTS = _patterns(
    rf"(?:{_AM}(?:going )?|we're |we are |as |being "
    rf"|{_I}(?:went|gone|become|became|turned|buy|wear|shop) ){_VEGAN}(?! leather)",
    rf"(?:{_I}(?:wear|worn|take)|i {_LASTING} (?:buy|get|order|need|go for)) {_ADVERBS}{_SIZE}{_SIZE_ENDS}",
    rf"{_AM}(?=an? |size|about an? |x+[sl]|us|uk|eu|small|medium|large){_SIZE}{_SIZE_ENDS}",
    rf"my (?:(?:usual|normal|regular|new|current) )?(?:(?:(?P<thing>{_NOUN}) )?size|(?P<feet>feet))"
    rf"(?: (?:in|for) (?P<things>{_THINGS}))?(?:'s|:| is| are)? {_ADVERBS}{_SIZE}{_SIZE_ENDS}",
    rf"{_I}(?:have|got) {_SIZE}(?= feet)",
    rf"{_SIZE} is my (?:(?:usual|normal|regular) )?(?:(?P<thing>{_NOUN}) )?size",
    rf"(?:(?:{_I}(?:gone|went|moved|sized)|my (?:(?P<thing>{_NOUN}) )?size (?:has )?(?:changed|gone|went))"
    rf"(?: up| down)?(?: a size)?(?: from (?:an? )?\w+)?"
    rf"|(?:change|update) my (?:(?P<things>{_NOUN}) )?size) to {_SIZE}{_SIZE_ENDS}",
    rf"(?:{_I}{_NEVER} {_ADVERBS}(?:wear|worn|buy|do|use|stand|tolerate)|{_I}(?:avoid|hate|boycott|detest|dislike)"
    rf"|{_I}(?:never want(?: to see)?|stopped (?:wearing|buying)|(?:gave|given) up"
    rf"|(?:stay away|steer clear) (?:from|of))"
    rf"|{_AM}(?:allergic to|sensitive to|avoiding|boycotting|off|not (?:wearing|buying))"
    rf"|(?:never|don'?t ever) (?:show|suggest|offer|recommend)(?: me)?) {_LIST}",
    rf"i(?:'ve| have)(?: got)? an? (?P<avoided>{_ITEM}) (?:allergy|intolerance)",
    rf"(?P<avoided>{_ITEM}) (?:always )?(?:makes me (?:itch|itchy|sneeze)|gives me (?:a rash|hives)|irritates my skin)",
    rf"(?:my (?:usual|normal|typical|regular|new) (?=budget|limit)|my (?=budget (?:is )?(?:{_LASTING}|{_CHANGED}))"
    rf"|i (?=(?:don'?t )?{_ADVERBS}{_HABITUALLY} {_ADVERBS}(?:don'?t )?(?:spend|pay|go|keep|stay|stick))){_AMOUNT}",
)
# These stand only beside words that make them last: "no wool from now on", "size 10 until June".
WISHES = _patterns(
    rf"(?:no(?: more)?|nothing|avoid|i don'?t want) {_LIST}",
    rf"(?=size ){_SIZE}{_SIZE_ENDS}",
    rf"(?:(?:my|i'?m on a) (?=budget)"
    rf"|i (?=(?:can |can't )?(?:only )?(?:spend|pay))|keep it |(?=under |nothing over )){_AMOUNT}",
    _VEGAN,
)
(AND_A_SIZE,) = _patterns(rf"(?:(?<=\|, )|(?<=\| and )|(?<=\|, and )|(?<=\| but )){_SIZE}(?= (?:in|for) {_THINGS})")
AND_ALSO = _patterns(rf"(?<=\| and )(?=an? size){_SIZE}{_SIZE_ENDS}", rf"(?<=\| and ){_VEGAN}(?! [a-z])")
(OTHERS_VEGAN,) = _patterns(rf"(?:(?:is|are|who'?s|s?he'?s|they'?re) {_ADVERBS}|for (?=an? )){_VEGAN}(?! [a-z]+s\b)")

_FRAME = rf"(?:{PERIOD}|{_LASTING}|{_CHANGED}|{_REMEMBER}|{_ASIDE}|{_ONCE})"
BEFORE = re.compile(rf"(?<![\w'])(?:(?:{_FRAME}|(?<![\w'] )(?:in|for) (?P<things>{_THINGS}))[,:]? ){{1,4}}$")
AFTER = re.compile(rf"(?:,? (?:{_FRAME}|(?:not|instead of) (?:an? )?(?:size )?{ANY_SIZE.pattern})(?![\w'])){{0,4}}")
SCOPE = re.compile(rf" (?:(?:in|for|on) (?P<things>{_THINGS})|(?P<thing>{_NOUN}))(?P<more>(?: (?:and|or) {_NOUN})*)")
LASTS, ONCE, UNTIL = _patterns(rf"{PERIOD}|{_LASTING}|{_FROM_NOW}|{_REMEMBER}", _ONCE, PERIOD)
CHANGES, HAS_CHANGED = _patterns(
    rf"{_CHANGED}|{PERIOD}|new|changed?|gone|went|moved|sized|instead of|not (?:an? )?(?:size )?\d+",
    r"(?:my (?:\w+ )?(?:size|feet|budget)|things) (?:has |have )?(?:changed|grown|grew|shrunk|gone (?:up|down))(?! to)"
    r"|i(?:'ve| have)? (?:lost|gained|put on) (?:some )?weight|i(?:'ve| have)? (?:gone|went) (?:up|down) a size(?! to)",
)
FOR_SELF, FOR_OTHER = _patterns(
    r"for (?:me|myself)(?! to)|treat myself|not a (?:gift|present)",
    rf"gifts?|presents?|not for (?:me|myself)|for (?:him|her|someone|somebody)"
    rf"|(?:for|get|buy|getting|buying) (?:my|our|an?|the) (?:(?!with |and |to )[\w-]+ ){{0,3}}?{_PERSON}(?:'?s)?"
    rf"|(?:my|our) {_PERSON}'s|(?:his|her) (?:\w+ )?(?:size|birthday)|s?he's"
    rf"|(?!they){_SOMEONE} {_ADVERBS}(?:is|wears|takes|needs|wants|likes|loves|hates|never|would)",
)
(AS_A_GIFT,) = _patterns(
    r"as a (?:gift|present)|(?:(?:birthday|christmas) )?(?:gift|present)s?(?= for)"
    r"|for (?:my|a) (?:best )?(?:friend|partner|colleague|cousin|boss|neighbou?r)"
)
BUYS = re.compile(r"^size|\b(?:buy|get|order|go for)\b", re.IGNORECASE)
SENTENCE = re.compile(r"(?:(?!\bbut\b)[^.,;!?\n])+")
LONGEST_FRAME = 100  # characters


class Habit(NamedTuple):
    """One statement. Its wish may be a phrase, which only a catalog can take apart."""

    span: Span
    wish: Wish
    things: tuple[str, ...]  # the products that it names
    period: str  # such as "until june"
    lasts: bool  # unless it is said of today alone, or of someone else
    changes: bool  # it plainly replaces whatever held before
    ends: bool  # it says that the wish no longer holds


def habits_in(message: str, currency: str = "", is_a_gift: bool = False) -> list[Habit]:
    """In the order said. Of a gift, "I always buy a size 10" tells only of the other person."""
    text, habits = _folded_in_place(message), []
    changed = bool(HAS_CHANGED.search(text))
    for pattern in (*ENDINGS, *STATEMENTS, AND_A_SIZE, AND_A_SIZE, *AND_ALSO, OTHERS_VEGAN, *WISHES):
        for start in [found.start() for found in pattern.finditer(text)]:
            found = pattern.match(text, start)  # afresh, as the statement before may have taken some of its words
            habit = _habit(found, message, currency) if found else None
            if habit and (pattern not in WISHES or LASTS.search(text, *habit.span)):
                text = blanked(text, habit.span)
                is_theirs = is_a_gift and habit.wish.kind == SIZE and BUYS.search(habit.wish.words)
                habits.append(habit._replace(lasts=False) if is_theirs else habit)
    changed |= any(habit.ends and not habit.wish.negated for habit in habits)  # "I used to be a 9, but I'm a 10"
    return sorted(habit._replace(changes=habit.changes or changed) for habit in habits)


def without(message: str, habits: list[Habit]) -> str:
    """The rest of the message, which is about today's search."""
    text = _folded_in_place(message)
    asides = [found.span() for cue in (HAS_CHANGED, ONCE, FOR_SELF, AS_A_GIFT) for found in cue.finditer(text)]
    for span in [habit.span for habit in habits] + asides:
        message = blanked(message, span)
    return re.sub(r"\|+", ",", message) if habits or asides else message


def for_whom(message: str) -> str:
    """`SELF`, `OTHER`, or nothing where the message does not say."""
    text = _folded_in_place(message)
    if any(not text.endswith("not ", 0, found.start()) for found in FOR_SELF.finditer(text)):
        return SELF
    return OTHER if FOR_OTHER.search(text) else ""


def is_for_once(message: str) -> bool:
    return bool(ONCE.search(_folded_in_place(message)))


def _habit(found: re.Match[str], message: str, currency: str) -> Habit | None:
    text, parts = found.string, found.groupdict()
    wish, end = next(_wishes(found, currency), (None, 0))
    if wish is None:
        return None
    before = BEFORE.search(text, max(found.start() - LONGEST_FRAME, 0), found.start())
    start, named = (before or found).start(), [parts.get(name) for name in ("thing", "things", "feet")]
    named.append(before["things"] if before else None)
    end = _past_frames(text, end)
    if scope := SCOPE.match(text, end):
        named += [scope["things"], scope["thing"], *re.split(" and | or ", scope["more"])]
        end = _past_frames(text, scope.end())
    said, period = text[start:end], UNTIL.search(text, start, end)
    is_past = period and period[0].startswith("for") and re.search(r"\b(?:been|worn)\b", found[0])
    clause = next((part[0] for part in SENTENCE.finditer(text) if part.end() > found.start()), "")
    is_others = found.re is OTHERS_VEGAN or bool(re.match(r" for ", text[end:]) and for_whom(clause) == OTHER)
    return Habit(
        span=(start, end),
        wish=wish._replace(words=message[start:end]),
        things=tuple(filter(None, named)),
        period=period[0] if period and not is_past else "",
        lasts=not is_others and not ONCE.search(said),
        changes=bool(CHANGES.search(said)),
        ends=found.re in ENDINGS,
    )


def _past_frames(text: str, start: int) -> int:
    frames = AFTER.match(text, start)
    return frames.end() if frames else start


def _wishes(found: re.Match[str], currency: str) -> Iterator[tuple[Wish, int]]:
    """What a statement asks for, and where its words end."""
    parts = found.groupdict()
    if parts.get("vegan"):
        yield Wish(WORDS, ANIMAL_MATERIALS, negated=True), found.end()
    elif parts.get("size"):
        yield size_wish(parts["size"].replace("size ", "")), found.end()
    elif parts.get("avoided"):
        yield Wish(WORDS, parts["avoided"], negated=True), found.end()
    else:
        plain = re.sub("rarely|seldom", "never", parts["budget"])
        plain = re.sub(rf"\b(?:{_LASTING}|{_CHANGED}) (?=.*\d)", "", plain)
        for (_, end), wish in prices_in(plain, currency):
            if wish.kind != ORDER:
                yield wish, found.end() - len(plain[end:])


def _folded_in_place(message: str) -> str:
    """Folded letter by letter, so that an offset in it is an offset in the message."""
    return "".join(folded(letter)[:1] or letter for letter in message)
