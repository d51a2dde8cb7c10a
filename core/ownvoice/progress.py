"""How long jobs report progress, and share the cores."""

import os
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ContextDecorator, ExitStack
from functools import cache
from typing import Any, TypeVar

from threadpoolctl import ThreadpoolController

Item = TypeVar("Item")
Outcome = TypeVar("Outcome")

# Called with (stage, steps done, steps in all). To cancel the job, raise from it.
Progress = Callable[[str, int, int], None]


def ignore_progress(stage: str, done: int, total: int) -> None:
    """The default: report nothing."""


def tracked(items: Sequence[Item], stage: str, progress: Progress) -> Iterator[Item]:
    for done, item in enumerate(items):
        progress(stage, done, len(items))
        yield item
    progress(stage, len(items), len(items))


def portion(progress: Progress, start: float, stop: float) -> Progress:
    """For one part of a job, from `start` to `stop` of the whole. It reports the whole, in thousandths, never less.

    A part does not say how many stages it has, so each takes most of what is left.
    """
    stage_start = reached = start
    current = None

    def report(stage: str, done: int, total: int) -> None:
        nonlocal stage_start, reached, current
        if stage != current and total > 2:  # Fewer items give no sense of pace.
            current, stage_start = stage, reached
        if stage == current:
            reached = max(reached, stage_start + 0.7 * (stop - stage_start) * done / max(total, 1))
        progress(stage, round(1000 * reached), 1000)

    return report


def in_parallel(
    work: Callable[[Item], Outcome], items: Sequence[Item], stage: str, progress: Progress, *, most: int = 8
) -> list[Outcome]:
    """`work` on every item, in order. Threads suffice: WORLD, FFmpeg and NumPy release the GIL."""
    if len(items) < 2:
        return [work(item) for item in tracked(items, stage, progress)]
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, most))
    try:
        futures = [pool.submit(work, item) for item in items]
        return [future.result() for future in tracked(futures, stage, progress)]
    finally:
        pool.shutdown(cancel_futures=True)


class _OneBlasThread(ContextDecorator):
    """Idle BLAS threads spin, and on busy cores a word then takes seconds. The caller's own limit comes back after."""

    def __init__(self) -> None:
        self._lock, self._users, self._limits = threading.Lock(), 0, ExitStack()

    def __enter__(self) -> None:
        with self._lock:  # The limit is the whole process's, so only the first thread sets it and the last lifts it.
            self._users += 1
            if self._users == 1:
                for pool in _thread_pools("scipy.linalg" in sys.modules):
                    self._limits.callback(_set_threads, pool, pool.num_threads)
                    _set_threads(pool, 1)

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._users -= 1
            if not self._users:
                self._limits.close()


_ONE_BLAS_THREAD = _OneBlasThread()


def one_blas_thread() -> _OneBlasThread:
    return _ONE_BLAS_THREAD


def _set_threads(pool: Any, count: int) -> None:
    """threadpoolctl obeys only the first thread to ask, for as long as it lives. So a passing thread asks first."""
    if pool.num_threads != count:
        with ThreadPoolExecutor(1) as passing:
            passing.submit(pool.set_num_threads, count)
    if pool.num_threads != count:
        pool.set_num_threads(count)


@cache
def _thread_pools(with_scipy: bool) -> Any:
    """Finding them takes milliseconds. SciPy brings a BLAS of its own."""
    return ThreadpoolController().select(user_api="blas").lib_controllers
