"""A text with a clear reader's articulation, in the speaker's voice.

What the speaker said well is their own waveform. Of the rest, voiceless phonemes are the reader's waveform, filtered,
since a vocoder smears a burst. Voiced ones are synthesised from the speaker's own frames and the reader's movements.
"""

from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from ownvoice.arrays import Floats, Ints, Mask, join_rows, smooth, take_rows
from ownvoice.dsp.samples import RATE
from ownvoice.dsp.spectra import interpolation
from ownvoice.dsp.vocoder import ENVELOPE_FREQUENCIES, VocoderFrames, envelope_level
from ownvoice.speaker.analysis import Analysis
from ownvoice.speaker.dictionary import Dictionary
from ownvoice.speaker.exemplars import FAINTEST
from ownvoice.synthesis.clarity import Balance
from ownvoice.synthesis.plans import presence
from ownvoice.synthesis.prosody import (
    Delivery,
    Prosody,
    align_utterance,
    as_delivered,
    local_mean,
    usual_prosody,
    usual_slowness,
)
from ownvoice.synthesis.renderer import Plan, reshaped
from ownvoice.synthesis.sources import Source
from ownvoice.synthesis.speech import Origin, Provenance
from ownvoice.synthesis.timbre import FAIR_OVERLAP, Timbre, shape
from ownvoice.synthesis.vowels import Inventory, collect_inventory, explain_reading
from ownvoice.text.language import SILENCE

# The speaker's share is squared in the band of F2 and F3, which tells vowels apart.
_SHARE_POWERS = np.interp(ENVELOPE_FREQUENCIES, [700, 1100, 3000, 4000], [1, 2, 2, 1])
_MIX_REACH = 5  # Neighbouring frames draw on different takes, and would otherwise flutter.
_VALLEYS = (-3.5, -1.0)  # In log magnitude. Between its formants, a recorded vowel is mostly the room.
_HISSING = 1.0  # A frame whose band below 1 kHz is 9 dB weaker than the whole is no vowel.
_LOW_BAND = np.where(ENVELOPE_FREQUENCIES < 1000, 0, -20)
_LOUD = -1.0  # A sonorant above this log level is voiced, even if the tracker missed it.
_VOICE_BAR_HARMONICS = 3  # Above them a closure lets nothing through.
_KEPT_LENGTHS = (0.5, 3.0)  # Of the reader's. Outside these the alignment is wrong, or the stretch is not whole.


@dataclass(frozen=True)
class Score:
    """One row for each frame of the output."""

    plan: Plan
    provenance: Provenance


class Restorer:
    """For one reader, whom `dictionary` compares with the speaker."""

    def __init__(self, dictionary: Dictionary, reader: Origin) -> None:
        self.dictionary, self.reader = dictionary, reader
        self._language, self._timbre = dictionary.language, Timbre(dictionary)
        self._is_vowel = self._language.is_vowel[self._language.category_of]
        self._slowness = usual_slowness(dictionary)
        # The hum that tells "b" from "p" lies at the reader's pitch, where a higher voice has no harmonic.
        ours, theirs = np.exp([dictionary.people.speaker_pitch.mean, dictionary.people.helper_pitch.mean])
        top = _VOICE_BAR_HARMONICS * max(ours, theirs)
        moved = np.interp(ENVELOPE_FREQUENCIES, [0, theirs, top, RATE], [0, ours, top, RATE])
        self._move_voice_bar = interpolation(moved, ENVELOPE_FREQUENCIES)

    def restore(
        self, reading: Source, said: Source | None, takes: list[Inventory], balance: Balance, *, question: bool
    ) -> Score:
        """With nothing `said`, as the speaker might usually say it."""
        analysis, phonemes = reading.analysis, reading.analysis.phonemes
        prosody = usual_prosody(analysis, self.dictionary, self._slowness, question=question)
        delivery = said and align_utterance(said, reading, self.dictionary)
        at = np.full(len(phonemes), -1)
        if delivery:
            prosody = as_delivered(
                prosody, delivery, envelope_level(analysis.vocoder.envelope), self._is_vowel[phonemes]
            )
            frames = take_rows(delivery.said.analysis.vocoder, delivery.frame)
            takes = [*takes, collect_inventory(frames, phonemes, delivery.match, self._language, fresh=True)]
            at = delivery.frame + delivery.said.analysis.first_frame
        plan, origin = self._recoloured(reading, prosody, takes, balance)
        longest = np.select([self._is_vowel, self._language.is_sonorant], [balance.slowest, balance.slowest**0.5], 1)
        # Repeating frames of a waveform would make it buzz.
        lengths = np.where(plan.vocoder.f0 > 0, np.clip(prosody.length, 1, longest[phonemes]), 1)
        places = np.interp(np.arange(round(lengths.sum())), np.cumsum(lengths) - lengths, np.arange(len(lengths)))
        rows = places.round().astype(np.intp)
        score = Score(_at_places(plan, places), take_rows(Provenance(origin, phonemes, at), rows))
        return self._with_well_said(score, rows, analysis, delivery, balance.well_said) if delivery else score

    def _recoloured(
        self, reading: Source, prosody: Prosody, takes: list[Inventory], balance: Balance
    ) -> tuple[Plan, Ints]:
        """On the reader's frames."""
        frames, phonemes = reading.analysis.vocoder, reading.analysis.phonemes
        envelope, sonorant = np.maximum(frames.envelope, FAINTEST), self._language.is_sonorant[phonemes]
        level, low_level = envelope_level(envelope), envelope_level(envelope + _LOW_BAND)
        hissing = low_level < level - _HISSING  # Labels and pitch tracks both spill onto a fricative.
        voiced = ~hissing & ((frames.f0 > 0) | (sonorant & (low_level > _LOUD)))
        sonorant &= voiced  # A devoiced vowel or an aspiration stays the reader's.

        clear = self._timbre.sonorants(envelope)
        mix = explain_reading(clear, phonemes, takes)
        share = balance.own_vowels * mix.quality
        towards_own = (mix.shape - clear) * share[:, None] ** _SHARE_POWERS
        towards_own *= np.interp(np.maximum(mix.shape, clear), _VALLEYS, [0, 1])
        sonorants = shape(clear + local_mean(towards_own, sonorant * np.exp(np.minimum(level, 0)), _MIX_REACH))
        obstruents = envelope + balance.own_consonants * self._timbre.consonant_change(phonemes)

        blend = smooth(sonorant.astype(np.float32), 2)[:, None]
        both = (
            blend * (sonorants + level[:, None]) + (prosody.gain + np.log(presence(reading.analysis.speech)))[:, None]
        )
        aperiodicity = np.where(sonorant, self._timbre.aperiodicity, 0.0)
        plan = Plan(
            reshaped(reading.spectra, both + (1 - blend) * obstruents - envelope),
            VocoderFrames(
                np.exp(prosody.pitch) * voiced, both + (1 - blend) * obstruents @ self._move_voice_bar, aperiodicity
            ),
            np.minimum(smooth(voiced.astype(np.float32), 1), 1),
        )
        own, fresh = voiced & (_by_phoneme(share, phonemes) >= 0.5), _by_phoneme(mix.fresh, phonemes) > 0.5
        choices = [Origin.SILENCE, Origin.UTTERANCE, Origin.TAKES]
        return plan, np.select([phonemes == SILENCE, own & fresh, own], choices, self.reader)

    def _with_well_said(self, score: Score, rows: Ints, reading: Analysis, delivery: Delivery, needed: float) -> Score:
        """Keep whole runs of sonorants or of obstruents: a join inside a voiced stretch would be heard."""
        said, phonemes, parts = delivery.said, reading.phonemes, []
        at = np.pad(delivery.frame, 1, mode="edge")
        edges, match = (at[:-1] + at[1:] + 1) // 2, _by_phoneme(delivery.match, phonemes)
        for part in _stretches(np.where(phonemes == SILENCE, -1, self._language.is_sonorant[phonemes])):
            own = np.arange(edges[part.start], edges[part.stop])
            frames = take_rows(said.analysis.vocoder, own)
            if (
                (match[part].min() + match[part].mean()) / 2 > needed
                and said.analysis.speech[own].all()
                and self._can_stand_for(frames, take_rows(reading.vocoder, part), int(phonemes[part.start]))
            ):
                labels = phonemes[part][np.searchsorted(edges[part], own, side="right") - 1]
                plan = Plan(said.spectra[own], frames, np.zeros(len(own), np.float32))
                origin = np.full(len(own), Origin.UTTERANCE)
                parts.append(Score(plan, Provenance(origin, labels, own + said.analysis.first_frame)))
            else:
                parts.append(take_rows(score, slice(*np.searchsorted(rows, [part.start, part.stop]))))
        return join_rows(parts)

    def _can_stand_for(self, own: VocoderFrames, clear: VocoderFrames, phoneme: int) -> bool:
        """The match overlooks what a speaker always does, such as whispering or lowering every "s"."""
        if not _KEPT_LENGTHS[0] < len(own.f0) / len(clear.f0) < _KEPT_LENGTHS[1]:
            return False
        if self._language.is_sonorant[phoneme]:
            return bool(np.mean(own.f0 > 0) > 0.5)
        if abs(np.mean(own.f0 > 0) - np.mean(clear.f0 > 0)) > 0.5:  # As when "b" is said for "p".
            return False
        ours, theirs = (np.log(np.exp(2 * side.envelope).mean(axis=0, keepdims=True)) / 2 for side in (own, clear))
        return phoneme != SILENCE and bool(self._timbre.overlap(ours, theirs)[0] > FAIR_OVERLAP)


def as_read(reading: Source, reader: Origin) -> Score:
    """In the reader's own voice."""
    phonemes = reading.analysis.phonemes
    plan = Plan(reading.spectra, reading.analysis.vocoder, np.zeros(len(phonemes), dtype=np.float32))
    return Score(
        plan, Provenance(np.where(phonemes == SILENCE, Origin.SILENCE, reader), phonemes, np.full(len(phonemes), -1))
    )


def _stretches(labels: Ints | Mask) -> list[slice]:
    return [slice(*ends) for ends in pairwise([0, *(np.flatnonzero(np.diff(labels)) + 1).tolist(), len(labels)])]


def _by_phoneme(values: Floats, phonemes: Ints) -> Floats:
    """Each frame gets the mean over its phoneme's stretch."""
    stretch = np.cumsum(np.diff(phonemes, prepend=phonemes[0]) != 0)
    return np.asarray((np.bincount(stretch, values) / np.bincount(stretch))[stretch])


def _at_places(plan: Plan, places: Floats) -> Plan:
    """Envelopes are drawn between frames, so that a lengthened vowel moves smoothly."""
    nearest = take_rows(plan, places.round().astype(np.intp))
    before, after = (plan.vocoder.envelope[ends(places).astype(np.intp)] for ends in (np.floor, np.ceil))
    envelope = before + (after - before) * (places % 1)[:, None]
    return Plan(
        nearest.kept, VocoderFrames(nearest.vocoder.f0, envelope, nearest.vocoder.aperiodicity), nearest.synthesised
    )
