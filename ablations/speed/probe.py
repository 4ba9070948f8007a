"""One measurement, in a process of its own. It runs as a script and imports only what it measures.

Standard input holds {"task": name, ...its arguments}; the figures go to standard output as JSON.
"""

from __future__ import annotations

import importlib
import importlib.util
import io
import json
import os
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stdout
from typing import Any

FIRST_MESSAGE = "black cotton shirt under 200"

Figures = dict[str, Any]


def parsing(catalog: str) -> Figures:
    """P: the time to parse the catalog's lines, once they are in memory."""
    with open(catalog, encoding="utf-8-sig") as file:
        lines = [line for line in file if line.strip()]
    start = time.perf_counter()
    for line in lines:
        json.loads(line)
    return {"seconds": time.perf_counter() - start}


def replaying(agent: str, catalog: str, dialogues: list[list[str]]) -> Figures:
    """Recorded messages stand in for the harness, so that its time and memory are not counted."""
    start = time.perf_counter()
    player = agent_class(agent)(catalog)
    first, turns, replies = 0.0, [], []
    for session, messages in enumerate(dialogues):
        player.reset(str(session), {})
        for turn, message in enumerate(messages, 1):
            before = time.perf_counter()
            reply = player.respond(str(session), message, turn, 10)
            turns.append(time.perf_counter() - before)
            first = first or time.perf_counter() - start
            replies.append(repr(reply))
    return {"first": first, "all": time.perf_counter() - start, "turns": turns, "replies": replies}


def conversing(catalog: str, dialogues: list[list[str]]) -> Figures:
    start = time.perf_counter()
    finder = importlib.import_module("starter").Finder(catalog, config={})
    first, turns = 0.0, []
    for messages in dialogues:
        chat = finder.start()
        for message in messages:
            before = time.perf_counter()
            chat.say(message)
            turns.append(time.perf_counter() - before)
            first = first or time.perf_counter() - start
    return {"first": first, "turns": turns}


def enduring(catalog: str, dialogues: list[list[str]], marks: list[int]) -> Figures:
    """The peak memory of one agent when it has played each number of sessions."""
    player, peaks = importlib.import_module("starter").Agent(catalog), []
    for session in range(1, marks[-1] + 1):
        for turn, message in enumerate(dialogues[session % len(dialogues)], 1):
            player.respond(str(session), message, turn, 10)
        if session in marks:
            peaks.append(peak_megabytes())
    return {"peaks": peaks}


def indexing(catalog: str, agent_only: bool = False) -> Figures:
    """Its memory is the builder's peak plus every worker's, as though they all came at once."""
    import multiprocessing

    start, workers = time.perf_counter(), [0.0]

    def watch(progress: str) -> None:
        workers.append(sum(peak_megabytes(str(child.pid)) for child in multiprocessing.active_children()))

    config = importlib.import_module("starter.catalogs.config").Config()
    build_index = importlib.import_module("starter.indexing.build").build_index
    path = build_index(catalog, config, progress=watch, agent_only=agent_only)
    return {"seconds": time.perf_counter() - start, "workers": max(workers), "bytes": path.stat().st_size}


def reading(catalog: str) -> Figures:
    """This, `opening` and `saving` use only what every release has, so that any two can be set side by side."""
    with _timed() as figures:
        config = importlib.import_module("starter.catalogs.config").Config()
        shop = importlib.import_module("starter.catalogs.shop").read_shop(catalog, config)
    return figures | {"products": len(shop.products)}


def opening(catalog: str) -> Figures:
    """Up to the first reply, so that work which is only put off is counted too."""
    with _timed() as figures:
        finder = importlib.import_module("starter").Finder(catalog, config={})
        finder.start().say(FIRST_MESSAGE)
    return figures | {"products": len(finder)}


def saving(catalog: str) -> Figures:
    with _timed() as figures, redirect_stdout(sys.stderr):
        status = importlib.import_module("starter.apps.cli").main(["index", catalog])
    if status:
        sys.exit(status)
    return figures


def streaming(catalog: str) -> Figures:
    """The time to read a file's lines and parse them, keeping none."""
    with _timed() as figures, open(catalog, encoding="utf-8") as file:
        for line in file:
            if line.endswith("\n"):
                json.loads(line)
    return figures


def reviewing(catalog: str, journal: str, folder: str) -> Figures:
    """The whole command, with all its files written."""
    outputs = [f"--{name}={os.path.join(folder, name)}" for name in ("html", "clicks", "labels")]
    with _timed() as figures, redirect_stdout(io.StringIO()) as printed:
        status = importlib.import_module("starter.apps.cli").main(["review", catalog, journal, "--json", *outputs])
    if status:
        sys.exit(status)
    return figures | {"conversations": json.loads(printed.getvalue())["conversations"]}


@contextmanager
def _timed() -> Iterator[Figures]:
    """The processor's time includes that of workers that have ended, except on Windows."""

    def processor_time() -> float:
        times = os.times()
        return time.process_time() + times.children_user + times.children_system

    figures: Figures = {}
    start, used = time.perf_counter(), processor_time()
    yield figures
    figures.update(seconds=time.perf_counter() - start, cpu=processor_time() - used)


def peak_megabytes(process: str = "self") -> float:
    """From Linux's own count, since `getrusage` carries the parent's peak over. Elsewhere it is not a number."""
    try:
        with open(f"/proc/{process}/status", encoding="utf-8") as status:
            return next((int(line.split()[1]) / 1024 for line in status if line.startswith("VmHWM")), 0.0)
    except OSError:
        return float("nan")


def agent_class(name: str) -> Any:
    """`module:Class`, or the path of a snapshot."""
    if not name.endswith(".py"):
        module, _, attribute = name.partition(":")
        return getattr(importlib.import_module(module), attribute)
    spec = importlib.util.spec_from_file_location("snapshot", name)
    assert spec and spec.loader
    snapshot = sys.modules["snapshot"] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(snapshot)
    return snapshot.Agent


if __name__ == "__main__":
    arguments = json.load(sys.stdin)
    sys.path[0] = arguments.pop("root")
    json.dump(globals()[arguments.pop("task")](**arguments) | {"megabytes": peak_megabytes()}, sys.stdout)
