"""A voice as it would be had some of its takes never been recorded."""

import tempfile
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from ownvoice.arrays import Record
from ownvoice.errors import VoiceError
from ownvoice.files import make_private_folder
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Manifest

_OF_ONE_TAKE = "takes/"


class _HeldOutVoice(Voice):
    """Shares the real voice's takes and what was measured in each alone. All that is learnt from several is its own."""

    def __init__(self, real: Voice, manifest: Manifest, scratch: Path) -> None:
        super().__init__(real.path, manifest)
        self._real, self._scratch = real.for_converting(), scratch

    @property
    def derived(self) -> Path:
        return self._scratch

    @property
    def cache(self) -> Path:
        return self._scratch

    def for_converting(self) -> Voice:
        return self

    def kept(self, name: str, kind: type[Record]) -> Record | None:
        return self._real.kept(name, kind) if name.startswith(_OF_ONE_TAKE) else super().kept(name, kind)

    def keep(self, name: str, record: Record) -> Record:
        return self._real.keep(name, record) if name.startswith(_OF_ONE_TAKE) else super().keep(name, record)

    def change(self, edit: Callable[[Manifest], Manifest]) -> None:
        raise VoiceError("a voice with takes held out cannot be changed")


@contextmanager
def holding_out(voice: Voice, manifest: Manifest, texts: Collection[str]) -> Iterator[Voice]:
    """The voice that `manifest` describes, without any take of the speaker's of these texts. It is not yet built."""
    takes = tuple(take for take in manifest.takes if take.role != "speaker" or take.text not in texts)
    make_private_folder(voice.cache)
    # In the cache, so that what a crash leaves behind goes when takes are deleted.
    with tempfile.TemporaryDirectory(dir=voice.cache, prefix="held-out-", ignore_cleanup_errors=True) as scratch:
        yield _HeldOutVoice(voice, replace(manifest, takes=takes), Path(scratch))
