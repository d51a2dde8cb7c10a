"""Converting an utterance while it is being spoken."""

from collections.abc import Callable

import numpy as np

from ownvoice.arrays import Floats
from ownvoice.frontend.stream import Frontend
from ownvoice.frontend.utterance import Utterance
from ownvoice.nmf.estimator import Estimator
from ownvoice.progress import one_blas_thread
from ownvoice.talk.result import Result

# After the last speech: the quiet that `anticipate` waits for, and the least that its result must turn out to hold.
# Waiting longer would use up the release grace, and less would take a plosive's closure for the end.
_QUIET_FRAMES, _LEAST_QUIET_FRAMES = 13, 10


class LiveConversion:
    """`feed` blocks of any size from one thread, then `finish` once."""

    def __init__(
        self, frontend: Frontend, estimator: Estimator, conclude: Callable[[Utterance, str | None], Result]
    ) -> None:
        self._frontend, self._estimator, self._conclude = frontend, estimator, conclude
        self._early: Result | None = None
        self._next_look = 0

    @one_blas_thread()
    def feed(self, block: Floats, *, last: bool = False) -> None:
        """Saying that a block is the `last` spares working on its start apart from its end."""
        self._frontend.feed(block, last=last)
        if not last and (settled := self._frontend.settled()):
            self._estimator.advance(settled)

    @one_blas_thread()
    def anticipate(self) -> None:
        """Call this after each block once the end seems near. If only quiet follows, `finish` has nothing to do."""
        frames = self._frontend.frames
        if frames < self._next_look:
            return
        so_far = self._frontend.unencoded()
        if not so_far.level or self._is_early_whole(so_far):
            self._next_look = frames + _QUIET_FRAMES
        elif frames < _speech_end(so_far) + _QUIET_FRAMES:
            self._next_look = _speech_end(so_far) + _QUIET_FRAMES
        else:
            self._early = self._conclude(self._frontend.encoded(so_far), None)

    @one_blas_thread()
    def finish(self, text: str | None = None) -> Result:
        """Given the `text` that was meant, the result says that."""
        self._frontend.feed(np.zeros(0, dtype=np.float32), last=True)
        whole = self._frontend.unencoded()
        if self._early and text is None and self._is_early_whole(whole):
            return self._early
        return self._conclude(self._frontend.encoded(whole), text)

    def _is_early_whole(self, now: Utterance) -> bool:
        early = self._early
        return bool(early and now.level and _speech_end(now) + _LEAST_QUIET_FRAMES <= len(early.utterance.speech))


def _speech_end(utterance: Utterance) -> int:
    return int(np.flatnonzero(utterance.audible)[-1]) + 1
