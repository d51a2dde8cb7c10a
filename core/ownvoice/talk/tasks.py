"""How a conversation gets slow work done without waiting for it."""

from collections.abc import Callable
from typing import Protocol, TypeVar

Outcome = TypeVar("Outcome")


class Tasks(Protocol):
    """A queue of work. The window gives each a thread; a test runs them when it likes."""

    def do(self, work: Callable[[], Outcome], done: Callable[[Outcome], object] | None = None) -> None:
        """Run `work` after all that came before it, then `done(outcome)` on the conversation's thread."""

    def drop(self) -> None:
        """Skip what is waiting, and say nothing of what is under way."""
