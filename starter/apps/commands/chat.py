"""`whittle chat`: a conversation in the terminal."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator

from ...errors import InputError
from ...finder import Conversation, Finder, NotOnOffer
from ...language.words import folded
from ...shop.dialogue.replies import Reply
from ..api.recording import SAY, Recorder
from ..options import (
    DEMO_SHOP,
    add_journal_argument,
    add_memory_arguments,
    add_shop_arguments,
    finder_from,
    journal_from,
    shopper_from,
)
from ..terminal import fact_lines, letter_of, printable, reply_lines, why_lines
from ..terminal_words import Words


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_shop_arguments(parser, demo=True)
    add_memory_arguments(parser)
    add_journal_argument(parser)
    parser.add_argument("--top-k", type=int, default=5, metavar="N", help="how many products (default: 5)")


def run(args: argparse.Namespace) -> None:
    shopper, journal = shopper_from(args), journal_from(args)
    finder = finder_from(args)
    chat = finder.start(shopper=shopper)
    recorder = Recorder(chat, journal)
    reply = Reply("", [], None, [], [])
    words = Words(finder.floor.stock.language.interface)
    name = words("terminal_invented_shop") if args.catalog is DEMO_SHOP else printable(finder.name)
    print(words.counted("terminal_greeting", len(finder), shop=name or words("terminal_this_shop")))
    for line in _typed_lines(words):
        try:
            answer = _about_memory(line, finder, shopper, words) or _answer(line, chat, reply, args.top_k, words)
        except NotOnOffer:
            answer = words("terminal_not_on_offer", id=f"{_product_in(line, reply)!r:.100}")
        except InputError as error:
            answer = _too_long(line, finder, words) or str(error)
        if isinstance(answer, Reply):
            recorder.turn(_move_in(line), answer, line)
            lines, reply = reply_lines(answer, words, previous=reply), answer
        else:
            lines = [printable(text) for text in answer.split("\n")]
        print(*lines, sep="\n", flush=True)


def _typed_lines(words: Words) -> Iterator[str]:
    while True:
        try:
            line = input("\n> ").strip()
        except EOFError:
            return
        except UnicodeDecodeError:
            raise InputError(f"the input is not {sys.stdin.encoding} text") from None
        if not sys.stdin.isatty():
            print(printable(line))  # so that a piped conversation reads as a typed one
        if line.lower() in ("/quit", "/exit", "quit", "exit", words("terminal_quit")):
            return
        if line:
            yield line


def _move_in(line: str) -> str:
    """Each command that gives a reply is named as its move is."""
    return line[1:].partition(" ")[0] if line.startswith("/") else SAY


def _about_memory(line: str, finder: Finder, shopper: str | None, words: Words) -> str:
    command, _, subject = line.lower().partition(" ")
    if command not in ("/memory", "/forget"):
        return ""
    if shopper is None:
        return words("terminal_no_memory")
    if command == "/forget":
        choices = {words("terminal_all"): None} | {str(fact.id): fact.id for fact in finder.facts(shopper)}
        if subject.strip() not in (*choices, "all"):
            return words("terminal_forget_which", choices=" | ".join(choices))
        finder.forget(shopper, choices.get(subject.strip()))
    return "\n".join(fact_lines(finder.facts(shopper), words))


def _answer(line: str, chat: Conversation, last: Reply, top_k: int, words: Words) -> Reply | str:
    if not line.startswith("/"):
        return chat.say(line, top_k)
    command, _, subject = line.partition(" ")
    if command == "/why":
        return "\n".join(why_lines(chat.why(_product_in(line, last)), words))
    if command == "/reject":
        return chat.reject(_product_in(line, last), top_k)
    if command == "/more":
        return chat.more(top_k)
    if command == "/undo":
        return chat.undo(top_k)
    if command == "/drop":
        named = [wish for wish in last.understood if subject and subject.strip().lower() in str(wish).lower()]
        wishes = " | ".join(map(str, last.understood))
        return chat.drop(named[0], top_k) if named else words("terminal_drop_which", wishes=wishes)
    return words("terminal_help")


def _product_in(line: str, last: Reply) -> str:
    """The id that a command names, outright or by its letter."""
    subject = line.partition(" ")[2].strip()
    lettered = {letter_of(place): match.id for place, match in enumerate(last.products)}
    return lettered.get(subject.lower() or "a", subject)


def _too_long(line: str, finder: Finder, words: Words) -> str:
    """What to say of a message that is, or nothing. Other errors are for whoever ran the command."""
    limit = finder.floor.stock.settings.max_message_length
    is_too_long = not line.startswith("/") and max(len(line), len(folded(line))) > limit
    return words("terminal_too_long", limit=limit) if is_too_long else ""
