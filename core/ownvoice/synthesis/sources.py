"""The recordings that a text is made from: a clear reading of it, and the speaker's utterance."""

from contextlib import suppress
from dataclasses import dataclass, replace

import numpy as np

from ownvoice.arrays import TINY, Complex, Floats, Ints
from ownvoice.dsp.samples import WIDE_RATE
from ownvoice.dsp.spectra import stft
from ownvoice.dsp.vocoder import PitchRange, find_pitch_range
from ownvoice.errors import AlignmentError
from ownvoice.frontend.encoder import Encoder
from ownvoice.frontend.stream import analyse_recording
from ownvoice.frontend.utterance import NO_ENCODING, Encoding, Utterance
from ownvoice.speaker.alignment import Spoken
from ownvoice.speaker.analysis import Analysis, Excerpt, analyse_excerpt, excerpt_of, labelled, track_loud_pitch
from ownvoice.speaker.labelling import label_frames
from ownvoice.synthesis.reference import ReferenceVoice
from ownvoice.synthesis.renderer import filtered
from ownvoice.text.language import Language
from ownvoice.text.spoken import Reading

_FEW_VOICED = 0.15  # Of the speech. Ordinary speech is half voiced.


@dataclass(frozen=True)
class Source:
    """The frames of a recording's excerpt."""

    analysis: Analysis
    spectra: Complex  # At `WIDE_RATE`, cleaned and at a speech level of 1.
    encoding: Encoding

    @property
    def spoken(self) -> Spoken:
        return Spoken(self.analysis.bands, self.analysis.speech, self.encoding)


def utterance_source(utterance: Utterance, usual: PitchRange, encoder: Encoder | None) -> Source:
    cleaned = excerpt_of(utterance)
    analysis = analyse_excerpt(cleaned, usual, quick=True)
    if np.count_nonzero(analysis.vocoder.f0) < _FEW_VOICED * cleaned.speech.sum():  # Far from their usual pitch?
        analysis = analyse_excerpt(cleaned, find_pitch_range([track_loud_pitch(cleaned)]), quick=True)
    return _source(utterance, cleaned, analysis, encoder)


def helper_source(recording: Utterance, analysis: Analysis, encoder: Encoder | None) -> Source:
    """With the take's stored analysis, which holds its labels and the clinician's corrections."""
    return _source(recording, excerpt_of(recording), analysis, encoder)


def reference_source(reading: Reading, language: Language, encoder: Encoder | None) -> Source:
    rendition = ReferenceVoice(language.code).read(reading)
    recording = analyse_recording(rendition.samples, rendition.rate, [encoder] if encoder else [])
    # It has no background: what passed for one is its weakest consonants.
    cleaned = excerpt_of(replace(recording, noise=np.full_like(recording.noise, TINY**0.5)))
    phonemes = rendition.phonemes.take(cleaned.first_frame + np.arange(len(cleaned.speech)), mode="clip")
    with suppress(AlignmentError):  # The voice's own durations can be 50 ms out, and put a last burst in the silence.
        phonemes = label_frames(cleaned.samples, reading.text, language, cleaned.speech)
    return _source(recording, cleaned, labelled(analyse_excerpt(cleaned, PitchRange(), quick=True), phonemes), encoder)


def _source(recording: Utterance, cleaned: Excerpt, analysis: Analysis, encoder: Encoder | None) -> Source:
    # A stored analysis came from the take at 16 kHz, so its ends may differ by a frame.
    frames = analysis.first_frame + np.arange(len(analysis.speech))
    gains = _rows(cleaned.gains, frames - cleaned.first_frame)
    spectra = filtered(_rows(stft(recording.wideband, WIDE_RATE), frames), gains)
    if not encoder:
        return Source(analysis, spectra, NO_ENCODING)
    if encoder.name not in recording.encodings:
        recording = analyse_recording(recording.samples, encoders=[encoder])
    return Source(analysis, spectra, recording.encoding(encoder.name).shifted(-analysis.first_frame))


def _rows(table: Floats, rows: Ints) -> Floats:
    return table.take(rows, axis=0, mode="clip")
