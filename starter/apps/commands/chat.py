"""`whittle chat`: a conversation in the terminal."""

from __future__ import annotations

import argparse
import sys
from collections.abc import Iterator

from ...errors import InputError
from ...finder import Conversation, Finder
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
from ..terminal import fact_lines, letter_of, printable, reply_lines

HELP = """Say what you want, or answer a question by its number. You can also say "more", "cheapest first",
"is b waterproof?", "compare a and c", "more like b" or "undo". There are commands too:
  /more         the next page
  /why b        why product b (or any product id) is where it is
  /reject b     not that one
  /drop WISH    set aside something that was understood
  /undo         take back the last thing
  /memory       what is remembered of you
  /forget N     erase fact N, or with "all", everything
  /quit"""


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
    shop = "an invented shop" if args.catalog is DEMO_SHOP else printable(finder.name) or "this shop"
    print(f"There are {len(finder):,} products in {shop}. What are you looking for? (/help for commands)")
    for line in _typed_lines():
        try:
            answer = _about_memory(line, finder, shopper) or _answer(line, chat, reply, args.top_k)
        except InputError as error:
            answer = str(error)
        if isinstance(answer, Reply):
            recorder.turn(_move_in(line), answer, line)
            lines, reply = reply_lines(answer, previous=reply), answer
        else:
            lines = [printable(text) for text in answer.split("\n")]
        print(*lines, sep="\n", flush=True)


def _typed_lines() -> Iterator[str]:
    while True:
        try:
            line = input("\n> ").strip()
        except EOFError:
            return
        except UnicodeDecodeError:
            raise InputError(f"the input is not {sys.stdin.encoding} text") from None
        if not sys.stdin.isatty():
            print(printable(line))  # so that a piped conversation reads as a typed one
        if line.lower() in ("/quit", "/exit", "quit", "exit"):
            return
        if line:
            yield line


def _move_in(line: str) -> str:
    """Each command that gives a reply is named as its move is."""
    return line[1:].partition(" ")[0] if line.startswith("/") else SAY


def _about_memory(line: str, finder: Finder, shopper: str | None) -> str:
    command, _, subject = line.lower().partition(" ")
    if command not in ("/memory", "/forget"):
        return ""
    if shopper is None:
        return "Nothing is remembered without --memory and --shopper."
    if command == "/forget":
        choices = {"all": None} | {str(fact.id): fact.id for fact in finder.facts(shopper)}
        if subject.strip() not in choices:
            return f"Forget which? {' | '.join(choices)}"
        finder.forget(shopper, choices[subject.strip()])
    return "\n".join(fact_lines(finder.facts(shopper)))


def _answer(line: str, chat: Conversation, last: Reply, top_k: int) -> Reply | str:
    if not line.startswith("/"):
        return chat.say(line, top_k)
    command, _, subject = line.partition(" ")
    lettered = {letter_of(place): match.id for place, match in enumerate(last.products)}
    product_id = lettered.get(subject.strip().lower() or "a", subject.strip())
    if command == "/why":
        return str(chat.why(product_id))
    if command == "/reject":
        return chat.reject(product_id, top_k)
    if command == "/more":
        return chat.more(top_k)
    if command == "/undo":
        return chat.undo(top_k)
    if command == "/drop":
        named = [wish for wish in last.understood if subject and subject.strip().lower() in str(wish).lower()]
        return chat.drop(named[0], top_k) if named else f"Drop which? {' | '.join(map(str, last.understood))}"
    return HELP
