"""Forced alignment of a clearly spoken take with its text.

PocketSphinx's English acoustic model serves every language: each phoneme is mapped to its nearest phones.
"""

import threading
from contextlib import suppress
from functools import cache
from typing import Any

import numpy as np

from ownvoice.arrays import TINY, Floats, Ints, Mask, widen
from ownvoice.dsp.samples import FRAMES_PER_SECOND, HOP, frame_count
from ownvoice.dsp.spectra import band_power, mel_bands, stft
from ownvoice.errors import AlignmentError
from ownvoice.speaker.edges import has_stray_speech, with_edges
from ownvoice.text.language import SILENCE, Language
from ownvoice.text.native import native_path
from ownvoice.text.spoken import Pronunciation, Word
from ownvoice.voice.manifest import Label

_MARGIN_FRAMES = 15  # The decoder wants silence at both ends.
_WINDOW_FRAMES = 1  # Its frames start where ours are centred.
_MOST_MISSED = 0.2  # Of the power: more than the edges of words can hold, so a syllable.
_MISFIT = "it does not sound like the text"
_decoder_lock = threading.Lock()


def label_frames(samples: Floats, text: str, language: Language, speech: Mask | None = None) -> Ints:
    """The number of the phoneme in each frame. Frames away from `speech` have none.

    What has no phoneme is later treated as silence, so speech that the text does not account for is an error.
    """
    words, power = language.pronounce(text), band_power(mel_bands(stft(samples)))
    speech = power > 0 if speech is None else speech
    aligned = align_words(samples, words, language)[0] * widen(speech, 2)
    if not aligned.any():
        raise AlignmentError(_MISFIT)
    loudness = power * speech / (np.percentile(power[aligned != SILENCE], 80) + TINY)
    labels = with_edges(aligned, loudness, language)
    if power[labels != aligned].sum() > _MOST_MISSED * power[labels != SILENCE].sum():
        # A whole syllable was missed, so the other labels are out of place too.
        start, stop = np.flatnonzero(labels)[[0, -1]]
        with suppress(AlignmentError):
            again = align_words(samples[start * HOP : stop * HOP], words, language, pauses=False)[0]
            spoken = labels[start : stop + 1]
            np.copyto(spoken, again, where=(spoken != SILENCE) & (again != SILENCE))
    if has_stray_speech(labels, loudness):
        raise AlignmentError("it holds more speech than the text: record it again, or correct the text")
    return labels


def align_words(samples: Floats, words: list[Word], language: Language, *, pauses: bool = True) -> tuple[Ints, Ints]:
    """For each frame, its phoneme and its word's place in `words`, which is -1 in silence."""
    margin = _MARGIN_FRAMES * pauses
    dither = np.random.default_rng(0).normal(0, 2, len(samples) + 2 * margin * HOP)
    scaled = np.pad(samples, margin * HOP) * (16000 / (np.abs(samples).max(initial=0) + TINY))
    pcm = (scaled + dither).astype(np.int16).tobytes()
    labels = np.full(frame_count(len(scaled)) + _WINDOW_FRAMES, SILENCE, dtype=np.int16)
    places = np.full_like(labels, -1)
    with _decoder_lock:
        for place, word in enumerate(_align(_decoder(pauses=pauses), pcm, words, language)):
            for start, frames, phoneme in word:
                labels[start + _WINDOW_FRAMES :][:frames] = language.phonemes.index(phoneme)
                places[start + _WINDOW_FRAMES :][:frames] = place
    return labels[margin:][: frame_count(len(samples))], places[margin:][: frame_count(len(samples))]


def labels_to_frames(labels: tuple[Label, ...], language: Language, frames: range) -> Ints:
    phonemes = np.full(len(frames), SILENCE, dtype=np.int16)
    for label in labels:
        if label.phoneme not in language.phonemes:
            raise AlignmentError(f"the corrected label {label.phoneme!r} is not a phoneme of {language.name}")
        start, stop = (max(0, round(time * FRAMES_PER_SECOND) - frames.start) for time in (label.start, label.end))
        phonemes[start:stop] = language.phonemes.index(label.phoneme)
    return phonemes


def _align(decoder: Any, pcm: bytes, words: list[Word], language: Language) -> list[list[tuple[int, int, str]]]:
    """(first frame, frames, phoneme) for each phone of each word."""
    known: dict[str, Pronunciation] = {}
    names = []
    for word in words:
        name = language.code + "+".join("_".join(pronunciation) for pronunciation in word)
        names.append(name)
        for number, pronunciation in enumerate(word, 1):
            variant = name if number == 1 else f"{name}({number})"
            known[variant] = tuple(phoneme for phoneme in pronunciation for _ in language.aligner_phones[phoneme])
            if decoder.lookup_word(variant) is None:
                phones = [phone for phoneme in pronunciation for phone in language.aligner_phones[phoneme]]
                decoder.add_word(variant, " ".join(phones), update=False)
    try:
        decoder.set_align_text(" ".join(names))
        _decode(decoder, pcm)
        decoder.set_alignment()
        _decode(decoder, pcm)
        found = [
            [(phone.start, phone.duration, phoneme) for phone, phoneme in zip(word, known[word.name], strict=True)]
            for word in decoder.get_alignment()
            if word.name in known
        ]
    except RuntimeError:
        _decoder.cache_clear()  # A failure can leave it in the middle of an utterance.
        found = []
    if len(found) != len(words):
        raise AlignmentError(_MISFIT)
    return found


def _decode(decoder: Any, pcm: bytes) -> None:
    # Its noise estimate would otherwise carry over, and labels would depend on the order of the takes.
    decoder.reinit_feat()
    decoder.start_utt()
    decoder.process_raw(pcm, full_utt=True)
    decoder.end_utt()


@cache
def _decoder(*, pauses: bool) -> Any:
    from pocketsphinx import Decoder, get_model_path

    # Far wider than for recognition: with one text to follow, pruning can only lose it.
    beams = {"beam": 1e-80, "wbeam": 1e-60, "pbeam": 1e-80}
    model = native_path(get_model_path("en-us/en-us"))
    return Decoder(hmm=model, lm=None, dict=None, bestpath=False, fsgusefiller=pauses, loglevel="FATAL", **beams)
