"""A conversation's turns and clicks, on their way to the journal. Every command and server records through this."""

from __future__ import annotations

from ...catalogs.text import without_controls
from ...finder import Conversation
from ...journal.entries import Click, Turn
from ...journal.file import JournalFile
from ...journal.scrubbing import GAP, scrubbed
from ...journal.trail import HISTORY_KEY, pieces_of, trail_in
from ...shop.dialogue.history import VERSION
from ...shop.dialogue.observed import Observed
from ...shop.dialogue.replies import Reply
from .schemas import Json

SAY = "say"


class Recorder:
    """With no journal it does nothing. `resumed` is the history that `chat` was started from, if any."""

    def __init__(self, chat: Conversation, journal: JournalFile | None, resumed: Json | None = None) -> None:
        self._chat = chat
        self._journal = journal
        self._trail = trail_in(resumed)

    @property
    def history(self) -> Json:
        """The history to give a client. Version 1 has no place for the trail, and its readers would refuse one."""
        if self._journal is None:
            return self._chat.history
        return self._chat.history | {"version": VERSION, HISTORY_KEY: self._trail.to_json()}

    def turn(self, move: str, reply: Reply, message: str = "") -> None:
        """Note the move just made. An empty message only repeats the list, as when a page loads, so it is no turn."""
        if self._journal is None or (move == SAY and not without_controls(message).strip()):
            return
        observed = self._chat._observed()
        message = self._message(message, observed) if move == SAY else ""  # first, as it may withhold more
        turn = Turn(
            day=observed.scene.today.isoformat(),
            conversation=self._trail.conversation,
            move=move,
            message=message,
            request=self._request(reply.request, observed),
            total=reply.total,
            start=reply.start,
            shown=tuple(match.id for match in reply.products),
            asked=reply.question.facet if reply.question else "",
            answer=observed.gist.answer if move == SAY else "",
        )
        self._journal.append(turn)

    def click(self, product_id: str) -> None:
        """A product that is not in the list was found by some other request, and says nothing about this one."""
        if self._journal is None:
            return
        observed = self._chat._observed()
        place = observed.place_of(product_id)
        if place is None:
            return
        day, request = observed.scene.today.isoformat(), self._request(observed.request(), observed)
        self._journal.append(Click(day, self._trail.conversation, request, product_id, place))

    def _message(self, typed: str, observed: Observed) -> str:
        """The message as it may be written. What is scrubbed from it is withheld from here on."""
        text, removed = scrubbed(typed, observed.is_a_code)
        words = [word if self._trail.allows(word) else GAP for word in text.split()]
        in_wishes = pieces_of(*observed.gist.phrases)
        if removed:
            respelt = in_wishes - pieces_of(text)
            self._trail = self._trail.withholding(pieces_of(*removed) | respelt)
        # A fact can share its phrase with today's wishes: "I always wear size 9 black boots".
        self._trail = self._trail.withholding(in_wishes & pieces_of(*observed.gist.facts))
        if not observed.is_about_the_shopper(text):
            return " ".join(words)
        # Any figure beside a fact may be another: "I'm 180 cm tall and weigh 80 kg".
        self._trail = self._trail.withholding({piece for piece in in_wishes if piece.isdigit()})
        return ""

    def _request(self, request: str, observed: Observed) -> str:
        """With no sign of what is left out, so that it is counted with the same request from other shoppers."""
        allowed = " ".join(filter(self._trail.allows, request.split()))
        text = scrubbed(allowed, observed.is_a_code).text
        return " ".join(text.replace(GAP, " ").split())
