"""What building a voice prepares for recognition at once: the phoneme model. Adapting takes minutes, and follows."""

import hashlib
import shutil
from contextlib import suppress

import numpy as np

from ownvoice.arrays import Floats, Ints, evenly
from ownvoice.errors import AudioError
from ownvoice.frontend.encoder import open_encoder
from ownvoice.models import encoders as models
from ownvoice.progress import Progress, ignore_progress, in_parallel, one_blas_thread
from ownvoice.recognition.phoneme_model import Labelled, PhonemeModel, fit_phoneme_model, speech_frames, speech_vectors
from ownvoice.speaker.analysis import Analysis, analyse_takes, encode_take
from ownvoice.text.language import load_language
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Manifest, Take

_FOLDER = "recognition/phonemes"
_VERSION = 1  # Raise it whenever the same takes would give another model.
_LEAST_TEXTS = 8  # A model of three texts overruled the decoder, wrongly.
_MOST_PAIRS, _MOST_OTHERS = 500, 200  # The speaker's takes, and the helper's of other texts. They bound the wait.


def build_recognition(voice: Voice, progress: Progress = ignore_progress) -> None:
    for folder in (voice.derived, voice.cache):
        for stale in ("phrases", _FOLDER):  # The first is where earlier versions kept templates.
            shutil.rmtree(folder / stale, ignore_errors=True)
    if models.models_ready():
        open_phoneme_model(voice, progress)


def recognition_is_built(voice: Voice) -> bool:
    needed = models.models_ready() and _sources(voice.manifest)[0]
    return not needed or voice.kept(f"{_FOLDER}/{fingerprint(voice.manifest)}", PhonemeModel) is not None


def open_phoneme_model(voice: Voice, progress: Progress) -> PhonemeModel | None:
    """Made again if it is missing or out of date."""
    name = f"{_FOLDER}/{fingerprint(voice.manifest)}"
    if not (model := voice.kept(name, PhonemeModel)) and (
        model := train_phoneme_model(voice, voice.manifest, progress)
    ):
        shutil.rmtree(voice.cache / _FOLDER, ignore_errors=True)
        voice.keep(name, model)
    return model


def train_phoneme_model(voice: Voice, manifest: Manifest, progress: Progress) -> PhonemeModel | None:
    """From the takes in `manifest`. None with too few texts that both people have recorded."""
    spoken, helpers = _sources(manifest)
    encoders, analyses = list(map(open_encoder, models.MODELS)), analyse_takes(voice, helpers, progress)

    def vectors(take: Take) -> tuple[Ints, Floats] | None:
        with suppress(AudioError):  # The dictionary's build reports it.
            encoded = [encode_take(voice, take, encoder) for encoder in encoders]
            if len(frames := speech_frames(encoded[0].speech)):
                return frames, speech_vectors([each.encoding for each in encoded], frames)
        return None

    takes, texts = [*spoken, *helpers], []
    with one_blas_thread():  # Each core has a take of its own.
        found = dict(zip(takes, in_parallel(vectors, takes, "Listening to takes", progress), strict=True))
    for helper in helpers:
        if isinstance(analysis := analyses[helper.id], Analysis) and (own := found[helper]):
            labels = analysis.phonemes.take(own[0] + 2 - analysis.first_frame, mode="clip").astype(np.intp)
            partners = [found[take] for take in spoken if take.text == helper.text]
            texts.append(Labelled(own[1], labels, [partner[1] for partner in partners if partner]))
    count = len(load_language(manifest.language).phonemes)
    return fit_phoneme_model(texts, count) if any(text.speaker for text in texts) else None


def _sources(manifest: Manifest) -> tuple[list[Take], list[Take]]:
    helpers = manifest.helper_takes()
    spoken = [take for take in manifest.usable_takes("speaker") if take.text in helpers]
    spoken = [spoken[row] for row in evenly(len(spoken), _MOST_PAIRS)]
    if len(paired := dict.fromkeys(helpers[take.text] for take in spoken)) < _LEAST_TEXTS:
        return [], []
    return spoken, [*paired, *[take for take in helpers.values() if take not in paired][:_MOST_OTHERS]]


def fingerprint(manifest: Manifest) -> str:
    """Learnt takes are no part of it, or each one would delay the next start. They join at the next rebuild."""
    takes = [*manifest.helper_takes().values(), *manifest.usable_takes("speaker")]
    sources = [take.id for take in takes if take.purpose != "learnt"], sorted(manifest.corrections.labels.items())
    return hashlib.sha256(repr((_VERSION, models.VERSION, sources)).encode()).hexdigest()[:20]
