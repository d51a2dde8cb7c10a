"""How long jobs report progress, and share the cores."""

import os
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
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
    pool = ThreadPoolExecutor(min(os.cpu_count() or 1, most))
    try:
        futures = [pool.submit(work, item) for item in items]
        return [future.result() for future in tracked(futures, stage, progress)]
    finally:
        pool.shutdown(cancel_futures=True)


def one_blas_thread() -> AbstractContextManager[Any]:
    """For work that has threads of its own. Idle BLAS threads spin, and would take the cores from them."""
    limit: AbstractContextManager[Any] = _thread_pools().limit(limits=1, user_api="blas")
    return limit


@cache
def _thread_pools() -> Any:
    return ThreadpoolController()  # Finding them takes milliseconds.
