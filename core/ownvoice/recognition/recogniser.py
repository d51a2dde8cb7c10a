"""The part of a voice's phrases that needs the pretrained models, loaded."""

from collections.abc import Sequence

import numpy as np

from ownvoice.arrays import join_rows
from ownvoice.errors import AudioError
from ownvoice.frontend.encoder import Encoder
from ownvoice.frontend.encoding import NOTHING, Encoding, encode_take
from ownvoice.progress import Progress
from ownvoice.recognition.choices import Choices, choose
from ownvoice.recognition.index import open_index, own_takes
from ownvoice.recognition.phrasebook import Phrasebook
from ownvoice.recognition.space import place
from ownvoice.recognition.templates import Templates
from ownvoice.recognition.training import matched_steps, train_finder
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Take


class Recogniser:
    def __init__(self, voice: Voice, book: Phrasebook, progress: Progress) -> None:
        self.index = open_index(voice, book, progress)
        self.encoder = Encoder()
        self._book, self._templates = book, self.index.templates
        self.follow(voice.for_converting())

    def follow(self, voice: Voice) -> None:
        """Catch up with the takes that were learnt or unlearnt since the index was built.

        Most of what a take is worth comes from training on it: as one more template it adds little.
        """
        book, templates = self._book, self._templates
        wanted, present = own_takes(voice, book), set(templates.takes.id)
        kept = ~templates.takes.own | np.isin(templates.takes.id, [take.id for take in wanted])
        parts = [templates if kept.all() else templates.only(kept)]
        heard = set(templates.takes.text)
        for take in wanted:
            if take.id in present or book.row(take.text) not in heard:
                continue
            if len((steps := self.hear_take(voice, take)).frame):
                parts.append(Templates.of(take.id, book.row(take.text), steps))
        self._templates = templates = join_rows(parts) if parts[1:] else parts[0]
        # One assignment, so another thread sees the old finder or the new.
        self.finder = train_finder(book, templates, matched_steps(templates).values())

    def hear_take(self, voice: Voice, take: Take) -> Encoding:
        """A take of the speaker's, in the principal space. One that cannot be read is empty."""
        try:
            return self.placed(encode_take(voice, take, self.encoder))
        except AudioError:
            return self.placed(NOTHING)

    def placed(self, encoding: Encoding) -> Encoding:
        return place(encoding, self.index.speaker)

    def choose(self, steps: Encoding) -> Choices:
        return choose(self.finder, self.index.confidence, steps)

    def comparable(self, steps: Encoding, texts: Sequence[int]) -> tuple[Encoding, list[Encoding]] | None:
        """An utterance and the helper's takes of some texts, all in the final space. None if one was not heard."""
        finder = self.finder
        if not len(steps.frame) or not np.isin(texts, finder.templates.takes.text).all():
            return None
        takes = [finder.templates.encoding(finder.templates.helper_row(text)) for text in texts]
        return Encoding(steps.frame, finder.moved(steps.features)), takes
