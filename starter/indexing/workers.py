"""Work spread over every core, with results in order.

Each worker has a pipe of its own, so one that is killed is noticed at once. A pool's shared queue can wait for ever
for the rest of a result that was half written.
"""

from __future__ import annotations

import multiprocessing
import os
import pickle
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, wait
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")
OpenTask = Callable[[], AbstractContextManager[Callable[[Job], Result]]]


class WorkerLost(Exception):
    """A worker ended before its job was done, as when the system is short of memory and kills it."""


def in_parallel(open_task: OpenTask[Job, Result], jobs: Sequence[Job], cores: int) -> Iterator[Result]:
    """Each process opens its task once, so that what the task needs is sent to it once."""
    count = min(cores, len(jobs))
    with ExitStack() as stack:
        if count < 2:
            yield from map(stack.enter_context(open_task()), jobs)
            return
        pipes = [stack.enter_context(_worker(open_task)) for _ in range(count)]
        early: dict[int, Result] = {}
        finished = _as_finished(pipes, jobs)
        for number in range(len(jobs)):
            while number not in early:
                early.update([next(finished)])
            yield early.pop(number)


def _as_finished(pipes: Sequence[Connection], jobs: Sequence[object]) -> Iterator[tuple[int, Any]]:
    """Each job's number and result. A worker gets its next job as soon as it hands one in."""
    waiting = list(enumerate(jobs))
    for pipe in pipes:
        _hand_out(waiting.pop(0), pipe)
    while True:
        ready = wait(pipes)
        for pipe in [pipe for pipe in pipes if pipe in ready]:
            outcome = _outcome(pipe)
            if waiting:
                _hand_out(waiting.pop(0), pipe)
            yield outcome


def _hand_out(job: tuple[int, object], pipe: Connection) -> None:
    with _loss_noticed():
        pipe.send_bytes(pickle.dumps(job))  # a failed `send` leaves a buffer that Python 3.12 can crash in freeing


def _outcome(pipe: Connection) -> Any:
    with _loss_noticed():
        outcome = pipe.recv()
    if isinstance(outcome, Exception):
        raise outcome
    return outcome


@contextmanager
def _loss_noticed() -> Iterator[None]:
    try:
        yield
    except (EOFError, OSError):
        raise WorkerLost from None


@contextmanager
def _worker(open_task: OpenTask[Any, Any]) -> Iterator[Connection]:
    context = multiprocessing.get_context("spawn")  # a fork would copy the scan's memory, and is unsafe beside threads
    ours, theirs = context.Pipe()
    process = context.Process(target=_work, args=(open_task, theirs), daemon=True)
    with ours:
        with theirs, _loss_noticed():
            process.start()
        try:
            yield ours
        finally:
            process.kill()
            process.join()


def _work(open_task: OpenTask[Any, Any], pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C, and stops its workers
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        with open_task() as task:
            while True:
                number, job = pipe.recv()
                pipe.send((number, task(job)))
    except Exception as error:  # noqa: BLE001 (the parent raises it)
        with suppress(OSError):
            pipe.send(error)


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
