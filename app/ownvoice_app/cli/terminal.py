"""Messages and progress bars, all on standard error so that standard output holds only results."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from tqdm import tqdm

from ownvoice.progress import Progress


def complain(problem: object) -> None:
    tqdm.write("ownvoice: " + " ".join(str(problem).splitlines()), file=sys.stderr)


@contextmanager
def progress_bar() -> Iterator[Progress]:
    """One bar that follows each stage in turn. It shows only in a terminal."""
    with tqdm(
        disable=None, leave=False, bar_format="{desc} {bar} {percentage:.0f}% [{elapsed}<{remaining}]", total=1
    ) as bar:

        def show(stage: str, done: int, total: int) -> None:
            if not bar.disable:
                bar.set_description_str(stage, refresh=False)
                if total != bar.total or done < bar.n:
                    bar.reset(total)
            bar.update(done - bar.n)

        yield show
