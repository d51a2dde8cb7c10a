"""Encoding an utterance piece by piece, while it is still being spoken. Takes go the same way."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Ints, Mask, join_rows, runs, take_rows, widen
from ownvoice.dsp.endpoints import find_endpoints
from ownvoice.dsp.samples import FRAMES_PER_SECOND, HOP, RATE
from ownvoice.dsp.spectra import mel_bands, stft
from ownvoice.frontend.encoder import FEATURES, STEP, Encoder
from ownvoice.models import encoders as models
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Take

PAUSE_FRAMES = 45  # A silence this long may separate two phrases.
LONGEST_SPEECH_SECONDS = 40  # More than this is no phrase, nor a row of them.
_PIECE_FRAMES = 75 * STEP  # Bounds the work that is left when the speaker stops.
_MARGIN_FRAMES = 5 * STEP
_TOLERANCE_FRAMES = 3  # Endpoints move a little as more of the background is heard.
_LOOK_EVERY_SAMPLES = RATE // 4
_LAST_LOOK_SAMPLES = 60 * RATE


@dataclass(frozen=True)
class Encoding:
    """The speech of a recording, without its pauses. One row a step."""

    frame: Ints  # The 10 ms frame in the middle of each step.
    features: Floats


NOTHING = Encoding(np.zeros(0, dtype=np.int32), np.zeros((0, FEATURES), dtype=np.float16))


class Hearing:
    """`feed` is optional: it only does early some of what `finish` would do."""

    def __init__(self, encoder: Encoder) -> None:
        self._encoder = encoder
        self._blocks: list[Floats] = []
        self._fed = self._looked_at = 0
        self._done: dict[tuple[int, int], Encoding] = {}

    def feed(self, block: Floats) -> None:
        self._fed += len(block)
        if self._fed > _LAST_LOOK_SAMPLES:
            return
        self._blocks.append(block)
        # Looking costs more as the utterance grows, so a long one is looked at less often.
        if self._fed - self._looked_at < max(_LOOK_EVERY_SAMPLES, self._fed // 20):
            return
        self._looked_at, samples = self._fed, np.concatenate(self._blocks)
        endpoints = find_endpoints(mel_bands(stft(samples)))
        for piece in _pieces(endpoints.speech):
            if (piece[1] + _MARGIN_FRAMES + STEP) * HOP <= len(samples):
                self._encode(samples, piece, endpoints.level)

    def finish(self, samples: Floats, speech: Mask, level: float) -> Encoding:
        pieces = [self._encode(samples, piece, level) for piece in _pieces(speech)]
        encoding = join_rows([NOTHING, *pieces])
        return take_rows(encoding, widen(speech, STEP)[np.clip(encoding.frame, 0, len(speech) - 1)])

    def _encode(self, samples: Floats, piece: tuple[int, int], level: float) -> Encoding:
        start, stop = piece
        for (old_start, old_stop), encoding in self._done.items():
            if max(abs(start - old_start), abs(stop - old_stop)) <= _TOLERANCE_FRAMES:
                return encoding
        steps, margin = -(-(stop - start) // STEP), _MARGIN_FRAMES // STEP
        first, last = (start - _MARGIN_FRAMES) * HOP, (start + steps * STEP + _MARGIN_FRAMES) * HOP
        sound = np.pad(samples[max(first, 0) : last], (max(-first, 0), max(last - len(samples), 0)))
        features = self._encoder.encode(sound / np.float32(level))[margin:-margin]
        self._done[piece] = Encoding((start + STEP // 2 + STEP * np.arange(steps)).astype(np.int32), features)
        return self._done[piece]


def could_be_phrases(speech: Mask) -> bool:
    return bool(0 < speech.sum() <= LONGEST_SPEECH_SECONDS * FRAMES_PER_SECOND)


def encode_samples(encoder: Encoder, samples: Floats) -> Encoding:
    endpoints = find_endpoints(mel_bands(stft(samples)))
    return Hearing(encoder).finish(samples, endpoints.speech, endpoints.level)


def encode_take(voice: Voice, take: Take, encoder: Encoder) -> Encoding:
    """Kept on disk, so no take is encoded twice."""
    name = f"takes/{take.id}-encoding-{models.VERSION}"
    return voice.kept(name, Encoding) or voice.keep(name, encode_samples(encoder, voice.read_take(take)))


def _pieces(speech: Mask) -> list[tuple[int, int]]:
    """The (start, stop) frames of the stretches between pauses, with a step to spare. Long ones are divided."""
    if not could_be_phrases(speech):
        return []
    reach = PAUSE_FRAMES // 2
    padded = np.pad(speech, reach)
    pieces: list[tuple[int, int]] = []
    for first, last in runs(widen(padded, reach)):
        start, stop = first - STEP, last - 2 * reach + STEP
        cuts = [start, *range(start + _PIECE_FRAMES, stop - _PIECE_FRAMES // 4, _PIECE_FRAMES)]
        pieces += zip(cuts, [*cuts[1:], stop], strict=True)
    return pieces
