"""Any text in the speaker's voice."""

import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache

import numpy as np

from ownvoice.arrays import TINY, decibels, join_rows, take_rows
from ownvoice.dsp.files import read_recording
from ownvoice.dsp.loudness import finish_sound
from ownvoice.dsp.samples import FRAMES_PER_SECOND, MAX_TAKE_SECONDS, WIDE_RATE
from ownvoice.dsp.spectra import band_power
from ownvoice.dsp.timing import change_tempo
from ownvoice.errors import OwnvoiceError, VoiceError
from ownvoice.frontend.encoder import phonetic_encoder
from ownvoice.frontend.stream import analyse_recording
from ownvoice.frontend.utterance import Utterance
from ownvoice.settings import Settings
from ownvoice.speaker.analysis import helper_analysis
from ownvoice.speaker.build import could_be_same_text
from ownvoice.speaker.dictionary import Dictionary
from ownvoice.synthesis.clarity import balance_at, stored_clarity
from ownvoice.synthesis.reference import reference_ready
from ownvoice.synthesis.reference_dictionary import open_reference_dictionary
from ownvoice.synthesis.renderer import render
from ownvoice.synthesis.restoration import Restorer, as_read
from ownvoice.synthesis.sources import Source, helper_source, reference_source, utterance_source
from ownvoice.synthesis.speech import Origin, Speech
from ownvoice.synthesis.vowels import Inventory, collect_inventory
from ownvoice.text.spoken import Reading
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Take
from ownvoice.voice.pronunciations import language_of, read_for

_READINGS_KEPT = 16  # About 2 MB a sentence: the choices of the last few utterances.
_MOST_ALIGNED_SENTENCES = 16  # No utterance that can guide holds more.
_QUIET_ROOM_DB = 40  # Speech over background. Two helpers in an ordinary room had 24 to 39, and a studio has 48.


class Synthesiser:
    """Several threads may use one."""

    def __init__(self, voice: Voice, dictionary: Dictionary) -> None:
        self._voice, self._dictionary = voice, dictionary
        self._encoder = phonetic_encoder() if dictionary.is_phonetic else None
        self._restorers: dict[Origin, Restorer] = {}
        self._inventories: list[Inventory] = []
        self._lock = threading.RLock()  # Whoever comes second finds the work done.
        self._helper_reading = lru_cache(_READINGS_KEPT)(self._analyse_take)
        self._reference_reading = lru_cache(_READINGS_KEPT)(self._read_aloud)
        self._said = lru_cache(1)(self._analyse_utterance)

    def say(self, text: str, utterance: Utterance | None, settings: Settings) -> Speech:
        """With the tune, the stress and the well said parts of the utterance, if there is one."""
        parts = list(self.stream(text, utterance, settings))
        samples = np.concatenate([part.samples for part in parts])
        provenance = join_rows([part.provenance for part in parts if part.provenance])
        return Speech(samples, slice(0, len(samples)), WIDE_RATE, provenance)

    def stream(self, text: str, utterance: Utterance | None, settings: Settings) -> Iterator[Speech]:
        """A sentence at a time, unless the helper's take or the utterance holds them all."""
        reading = read_for(self._voice, text)
        if self._take(text):
            yield self._speech(reading, utterance, settings)
            return
        sentences = reading.require_readable().sentences
        if len(sentences) == 1 or (utterance and _could_guide(utterance) and len(sentences) <= _MOST_ALIGNED_SENTENCES):
            yield self._speech(reading, utterance, settings)
            return
        for sentence in sentences:
            yield self._speech(Reading(sentence.text, (sentence,)), None, settings)

    def prepare(self, texts: Iterable[str], utterance: Utterance | None) -> None:
        """Do ahead most of the work of saying one of some short texts. What cannot be said is passed over."""
        for text in texts:
            with suppress(OwnvoiceError):
                self._sources(read_for(self._voice, text), utterance, Settings())

    def can_say(self, text: str) -> bool:
        if self._take(text):
            return True
        reading = read_for(self._voice, text)
        return reference_ready(self._dictionary.language_code) and bool(reading.sentences) and not reading.unreadable

    def refresh(self, voice: Voice) -> None:
        """Take up changes to the voice's phrases and to the helper's takes."""
        self._voice = voice
        self._helper_reading.cache_clear()

    def _speech(self, reading: Reading, utterance: Utterance | None, settings: Settings) -> Speech:
        clear, restorer, said = self._sources(reading, utterance, settings)
        if settings.timbre == "helper":
            score = as_read(clear, restorer.reader)
        else:
            balance = balance_at(stored_clarity(self._voice) if settings.clarity is None else settings.clarity)
            question = bool(reading.sentences) and reading.sentences[-1].is_question
            score = restorer.restore(clear, said, self._inventories, balance, question=question)
        hop, frames = WIDE_RATE // FRAMES_PER_SECOND, len(score.provenance.origin)
        samples = finish_sound(change_tempo(render(score.plan, frames * hop), settings.tempo, WIDE_RATE))
        rows = np.minimum(np.arange(len(samples) // hop) * settings.tempo, frames - 1).astype(np.intp)
        provenance = take_rows(score.provenance, rows)
        return Speech(samples[: len(rows) * hop], slice(0, len(rows) * hop), WIDE_RATE, provenance)

    def _sources(
        self, reading: Reading, utterance: Utterance | None, settings: Settings
    ) -> tuple[Source, Restorer, Source | None]:
        with self._lock:
            self._load()
            clear, reader = self._clearest(reading, prefer_helper=settings.timbre == "helper")
            said = self._said(utterance) if utterance and _could_guide(utterance) else None
        fits = said is not None and could_be_same_text(said.analysis, clear.analysis)
        return clear, self._restorers[reader], said if fits else None

    def _clearest(self, reading: Reading, *, prefer_helper: bool) -> tuple[Source, Origin]:
        """The helper knows the names and has the accent, so their take comes first unless its room would be heard."""
        take, fallback = self._take(reading.text), None
        problem: OwnvoiceError = VoiceError(
            f"the helper has not recorded {reading.text!r}, and the reference voice is not installed: "
            "run `ownvoice models --download`"
        )
        try:
            if take:
                fallback, quiet = self._helper_reading(take)
                if not take.synthetic and (prefer_helper or (quiet and self._knows_helper())):
                    return fallback, Origin.HELPER
        except OwnvoiceError as error:
            problem = error
        try:
            if Origin.REFERENCE in self._restorers:
                return self._reference_reading(reading.require_readable()), Origin.REFERENCE
        except OwnvoiceError as error:
            problem = error
        if not fallback:
            raise problem
        return fallback, Origin.HELPER

    def _load(self) -> None:
        """On first use, since the any-speech conversion needs none of it."""
        if not self._restorers:
            self._add_reader(self._dictionary, Origin.HELPER)
        if Origin.REFERENCE not in self._restorers and reference_ready(self._dictionary.language_code):
            with suppress(OwnvoiceError):  # A damaged model must not silence the helper's phrases.
                self._add_reader(
                    open_reference_dictionary(self._voice, self._encoder) or self._dictionary, Origin.REFERENCE
                )

    def _add_reader(self, dictionary: Dictionary, reader: Origin) -> None:
        known = [restorer.dictionary.pairs.speaker_take for restorer in self._restorers.values()]
        rows = ~np.isin(dictionary.pairs.speaker_take, known)[dictionary.exemplars.pair]
        frames, phonemes = take_rows(dictionary.exemplars.speaker, rows), dictionary.exemplars.phoneme[rows]
        inventory = collect_inventory(frames, phonemes, dictionary.match[rows], dictionary.language, fresh=False)
        self._inventories = [*self._inventories, inventory]
        self._restorers[reader] = Restorer(dictionary, reader)

    def _take(self, text: str) -> Take | None:
        """A stored synthetic take counts only if its text can be read in one way: it may have misread a number."""
        manifest = self._voice.manifest
        take = manifest.helper_takes().get(entry.text) if (entry := manifest.entry(text)) else None
        return None if take and take.synthetic and read_for(self._voice, take.text).differs else take

    def _knows_helper(self) -> bool:
        """Until the helper has recorded enough, the dictionary is made from stand-ins."""
        return any(not pair.helper.synthetic for pair in self._voice.manifest.pairs())

    def _analyse_take(self, take: Take) -> tuple[Source, bool]:
        """Also whether it was recorded in a quiet room."""
        file = read_recording(self._voice.take_path(take))
        recording = analyse_recording(file.samples, file.rate)
        source = helper_source(recording, helper_analysis(self._voice, take), self._encoder)
        return source, bool(decibels(recording.level**2 / (band_power(recording.noise) + TINY)) > _QUIET_ROOM_DB)

    def _read_aloud(self, reading: Reading) -> Source:
        return reference_source(reading, language_of(self._voice), self._encoder)

    def _analyse_utterance(self, utterance: Utterance) -> Source:
        return utterance_source(utterance, self._dictionary.people.speaker_pitch.range, self._encoder)


def _could_guide(utterance: Utterance) -> bool:
    """Aligning costs the product of the lengths, so a very long utterance is left out."""
    return bool(0 < utterance.speech.sum() <= MAX_TAKE_SECONDS * FRAMES_PER_SECOND)
