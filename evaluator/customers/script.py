"""What is disclosed when. Every customer follows this; they differ only in their card and their voice."""

from random import Random

from ..cards import ASKABLE, Card, attribute_of
from ..sessions import Override, Session
from .voice import Voice

WISHES_PER_ANSWER = 2


def derived_override(session: Session, card: Card) -> Override:
    """The change of mind in a session that does not dictate its own."""
    turn = Random(f"{session.sample_id}\0{session.scenario}".encode(errors="surrogatepass")).choice([3, 4])
    return Override(turn, old=card.soft[-1], new=card.hard[0])


class Script:
    """One customer in one session."""

    def __init__(self, scenario: str, category: str, card: Card, override: Override, voice: Voice) -> None:
        self.card = card
        self._category = category
        self._voice = voice
        self._opens_with_a_need = scenario == "buying" and bool(card.hard)
        self._will_shrug = scenario == "boundary"
        self._coming_override = override if scenario == "intent_override" else None
        self._disclosed: set[str] = set()

    @property
    def lists_count(self) -> bool:
        """Whether a list shown now can end the session."""
        return self._coming_override is None

    def message(self, turn: int, asked: object = None) -> str:
        """What the customer says on `turn`, given the `ask_attribute` of the turn before."""
        voice, wording = self._voice, self._voice.wording
        if turn == 1:
            return self._opener()
        if (override := self._coming_override) and turn == override.turn:
            self._coming_override = None
            self._disclosed.update(filter(None, [override.new]))
            dictated = override.message
            return voice.sentence(wording.override, turn, override.new) if dictated is None else dictated
        if not isinstance(asked, str) or not asked:
            return voice.sentence(wording.nudge, turn)
        if self._will_shrug:
            self._will_shrug = False
            return voice.sentence(wording.shrug, turn, attribute=asked)
        return self._answer(turn, asked if asked in ASKABLE else "other")

    def _opener(self) -> str:
        voice, wording = self._voice, self._voice.wording
        if self._opens_with_a_need:
            self._disclosed.add(self.card.hard[0])
            return voice.sentence(wording.buying, 1, self.card.hard[0], category=self._category)
        if self._coming_override:
            return voice.sentence(wording.leaning, 1, self._coming_override.old, category=self._category)
        return voice.sentence(wording.browsing, 1, category=self._category)

    def _answer(self, turn: int, attribute: str) -> str:
        wording = self._voice.wording
        untold = [wish for wish in self.card.wishes if wish not in self._disclosed]
        told = [wish for wish in untold if attribute in ("other", attribute_of(wish))][:WISHES_PER_ANSWER]
        self._disclosed.update(told)
        frames = (wording.nothing_more, wording.one_wish, wording.two_wishes)[len(told)]
        return self._voice.sentence(frames, turn, *told, attribute=attribute)
