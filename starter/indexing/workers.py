"""Work spread over every core, with results in order."""

from __future__ import annotations

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from typing import Any, TypeVar

Job = TypeVar("Job")
Result = TypeVar("Result")

_task: Any = None  # in a worker process, what it applies to each job


def in_parallel(make_task: Callable[[], Callable[[Job], Result]], jobs: Sequence[Job], cores: int) -> Iterator[Result]:
    """Each process makes its task once, so that what the task needs is sent to it once."""
    if min(cores, len(jobs)) < 2:
        yield from map(make_task(), jobs)
        return
    # Spawned, as a fork would copy the scan's memory, and is unsafe beside a server's threads.
    pool = ProcessPoolExecutor(min(cores, len(jobs)), multiprocessing.get_context("spawn"), _start, (make_task,))
    try:
        yield from pool.map(_work, jobs)
    finally:
        pool.shutdown(cancel_futures=True)


def _start(make_task: Callable[[], object]) -> None:
    global _task
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent hears Ctrl-C, and stops the pool
    threading.Thread(target=_end_with_parent, daemon=True).start()
    _task = make_task()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def _work(job: object) -> Any:
    return _task(job)
