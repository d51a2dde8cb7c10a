"""The test that an adapter must pass before it is used."""

from collections.abc import Sequence
from contextlib import suppress

import numpy as np
from scipy.special import softmax

from ownvoice.arrays import Floats
from ownvoice.errors import AudioError
from ownvoice.frontend.stream import analyse_recording
from ownvoice.progress import Progress, tracked
from ownvoice.recognition.decoder import open_whisper
from ownvoice.recognition.decoding import Decoding
from ownvoice.recognition.errors import phoneme_error
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Take


def best_adapter(voice: Voice, rivals: Sequence[Floats], takes: Sequence[Take], progress: Progress) -> int:
    """Which weights make the fewest errors on these takes. Of equals, the first. Empty ones are the stock model's.

    Errors are in phonemes, and averaged over the likely texts: a dozen first choices would leave too much to luck.
    """
    language, errors = voice.manifest.language, np.zeros(len(rivals))
    whisper = open_whisper(language)
    adapters = {
        at: whisper.adapter(weights)
        for at, weights in enumerate(rivals)
        if not at or (weights.size and np.isfinite(weights).all())
    }
    for take in tracked(takes, "Testing the adapter", progress):
        with suppress(AudioError):
            utterance = analyse_recording(voice.read_take(take))
            for at, adapter in adapters.items():
                texts = Decoding(whisper, adapter, utterance).texts() or {"": 0.0}
                errors[at] += softmax([*texts.values()]) @ [phoneme_error(take.text, text, language) for text in texts]
    return min(adapters, key=lambda at: errors[at])
