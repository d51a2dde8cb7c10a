"""Speech as Whisper's encoder takes it."""

from dataclasses import dataclass

import numpy as np

from ownvoice.arrays import Floats, Ints, Mask, widen
from ownvoice.dsp.samples import HOP
from ownvoice.dsp.spectra import whisper_bands
from ownvoice.frontend.encoder import WHISPER_LEVEL
from ownvoice.frontend.utterance import Utterance

_POSITIONS = 1500  # Whisper was trained on 30 s, always, at 50 frames a second.
_PADDING = 12  # Frames that stand for all the silence up to 30 s. With 300, texts were as likely to about a nat.
_SPREAD = np.linspace(0, 1, _PADDING + 1) ** 2  # They lie closer together near the speech.
_TAIL = 110  # Frames of 10 ms of true silence before those. With 50 or 70, Whisper lost its place in some clear takes.
_MARGIN = 20  # Frames of 10 ms kept on each side of speech, for weak consonants. The rest of a pause is cut.
_NOISY_MARGIN = 70  # The same where noise could hide a whole soft word.
LONGEST = 2400  # Frames of 10 ms in one window, with room to slow it down in training.


@dataclass(frozen=True)
class Speech:
    """One row for each 10 ms that is kept."""

    bands: Floats  # Whisper's log-mel bands.
    frame: Ints  # Where it is in the recording.
    spoken: Mask  # Whether it is speech, and not margin.


@dataclass(frozen=True)
class Window:
    """The encoder's input.

    Whisper loops and invents unless speech is padded to 30 s, which costs ten times the work. So a few silent frames
    are spread over the remaining positions, and attention counts each as many times as the frames that it stands for.
    """

    bands: Floats  # Two rows for each of the others'.
    positions: Ints
    bias: Floats  # The log of that count.


def cut_speech(utterance: Utterance) -> list[Speech]:
    """The speech without its long pauses, divided at the longest of them until each part fits a window."""
    if not utterance.level:
        return []
    bands = whisper_bands(np.pad(utterance.samples, (0, 2 * HOP)) * np.float32(WHISPER_LEVEL / utterance.level))
    speech, audible = utterance.speech, utterance.audible & widen(utterance.speech, _NOISY_MARGIN)
    kept = np.flatnonzero((widen(speech, _MARGIN) | audible)[: len(bands)])
    cuts = [0]
    while len(kept) - cuts[-1] > LONGEST:
        late = np.arange(cuts[-1] + LONGEST // 2, min(cuts[-1] + LONGEST, len(kept) - LONGEST // 10))
        # With no pause, the quietest moment will do.
        cuts.append(int(late[np.lexsort((bands[kept[late]].mean(axis=1), kept[late - 1] - kept[late]))[0]]))
    return [Speech(bands[frames], frames, speech[frames]) for frames in np.split(kept, cuts[1:])]


def pad(bands: Floats, tail: int = _TAIL) -> Window:
    frames = (len(bands) + tail) // 2
    padded = np.full((2 * (frames + _PADDING + 1), bands.shape[1]), bands.max() - 2, np.float32)  # Whisper's floor.
    padded[: len(bands)] = np.maximum(bands, padded[0, 0])
    edges = frames + np.arange(_PADDING + 1) + (_POSITIONS - 1 - frames - _PADDING) * _SPREAD
    # The last position is kept too, since the convolutions end there.
    positions = np.concatenate([np.arange(frames), (edges[:-1] + edges[1:]) / 2, [_POSITIONS - 1]]).astype(np.int64)
    return Window(padded, positions, np.log([*[1] * frames, *np.diff(edges), 1], dtype=np.float32))


def stretch(rows: Floats, places: Floats) -> Floats:
    """The rows at fractional places, by linear interpolation."""
    places = np.clip(places, 0, len(rows) - 1)
    below = places.astype(int)
    share = (places - below).astype(np.float32)[:, None]
    return np.asarray((1 - share) * rows[below] + share * rows[np.minimum(below + 1, len(rows) - 1)])
