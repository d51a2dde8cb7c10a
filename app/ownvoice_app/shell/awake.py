"""Keeping the computer from sleeping or locking. Its speaker may have no way to wake it."""

from threading import Event, Thread


class Awake:
    def __init__(self) -> None:
        self._release: Event | None = None

    @property
    def kept(self) -> bool:
        return self._release is not None

    def keep(self, wanted: bool) -> None:
        if wanted and not self._release:
            self._release = Event()
            Thread(target=_hold, args=(self._release,), daemon=True).start()  # Asking the desktop can take a while.
        elif self._release and not wanted:
            self._release.set()
            self._release = None


def _hold(release: Event) -> None:
    from wakepy import keep

    with keep.presenting(on_fail="pass"):
        release.wait()
