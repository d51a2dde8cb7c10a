"""A voice, loaded and ready to talk with."""

import copy
from collections.abc import Collection, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

import numpy as np

from ownvoice.arrays import Floats
from ownvoice.dsp.files import read_recording
from ownvoice.dsp.samples import FRAMES_PER_SECOND, MAX_TAKE_SECONDS, RATE
from ownvoice.errors import AudioError
from ownvoice.frontend.encoder import phonetic_encoder
from ownvoice.frontend.stream import Frontend, analyse_recording
from ownvoice.frontend.utterance import Utterance
from ownvoice.nmf.build import open_dictionary
from ownvoice.nmf.estimator import Estimator
from ownvoice.nmf.method import Materials
from ownvoice.nmf.registry import make_method
from ownvoice.progress import Progress, ignore_progress, one_blas_thread
from ownvoice.recognition.hypothesis import Recognition
from ownvoice.settings import Settings
from ownvoice.speaker.verification import Match, Voiceprint
from ownvoice.synthesis.any_speech import convert_speech
from ownvoice.synthesis.speech import Frames, Speech
from ownvoice.synthesis.synthesiser import Synthesiser
from ownvoice.talk.hands_free import text_to_speak
from ownvoice.talk.live import LiveConversion
from ownvoice.talk.result import Result
from ownvoice.talk.understanding import Understanding
from ownvoice.text.everyday import help_phrase
from ownvoice.text.prediction import Predictor
from ownvoice.text.spoken import Reading
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Take
from ownvoice.voice.pronunciations import read_for

LONGEST_MESSAGE_SECONDS = 90  # Of speech. Recognising takes memory in proportion, so more is only converted.


class Converter:
    """Making one loads the dictionary and may train a method, so keep it. Converting never changes the voice."""

    @one_blas_thread()
    def __init__(self, voice: Voice, settings: Settings | None = None, *, progress: Progress = ignore_progress) -> None:
        self.voice = voice
        self.dictionary = open_dictionary(voice.for_converting(), progress)
        self.synthesiser = Synthesiser(voice, self.dictionary)
        self.understanding = Understanding(voice)
        self._apply(settings or Settings(), progress)

    def with_settings(self, settings: Settings, *, progress: Progress = ignore_progress) -> "Converter":
        """Another converter that shares all that this one has loaded."""
        other = copy.copy(self)
        other._apply(settings, progress)
        return other

    def start(self, rate: int = RATE) -> LiveConversion:
        """For speech from a microphone, which the speaker has started on purpose."""
        return self._start(rate, live=True)

    def convert(self, samples: Floats, rate: int = RATE, text: str | None = None) -> Result:
        """Convert a whole recording, shaped (samples,) or (samples, channels). Given its `text`, say that."""
        live = self._start(rate, live=False)
        live.feed(samples, last=True)
        return live.finish(text)

    def convert_file(self, path: Path | str, text: str | None = None) -> Result:
        recording = read_recording(path)
        return self.convert(recording.samples, recording.rate, text)

    @one_blas_thread()
    def complete(self, start: str, heard: Result | None = None, wrong: Collection[str] = ()) -> tuple[str, ...]:
        """Up to three whole texts that begin with `start`, and that fit `heard` if it is given.

        `wrong` are words that the speaker has ruled out as the next one of `heard`.
        """
        return self.understanding.complete(start, heard.recognition if heard else None, wrong)

    def read(self, text: str) -> Reading:
        """How a text will be read aloud, with this voice's corrections."""
        return read_for(self.voice, text)

    @one_blas_thread()
    def say(self, text: str, heard: Result | None = None) -> Result:
        """Any text in the speaker's voice, with the tune and stress of `heard` if it is given."""
        return self._said(self.synthesiser.say(text, heard.utterance if heard else None, self.settings), text, heard)

    def stream(self, text: str, heard: Result | None = None) -> Iterator[Result]:
        """`say` in parts, so that a long text can begin to sound before its end is made."""
        parts = self.synthesiser.stream(text, heard.utterance if heard else None, self.settings)
        while speech := one_blas_thread()(next)(parts, None):
            yield self._said(speech, text, heard)

    @one_blas_thread()
    def prepare(self) -> None:
        """Load now what the first text and the first key would otherwise wait for."""
        self.synthesiser.prepare([help_phrase(self.voice.manifest.language)], None)
        self.understanding.predictor()

    @property
    def predictor(self) -> Predictor:
        """Words and sentences from their start alone."""
        return self.understanding.predictor()

    @property
    def phrases(self) -> tuple[str, ...]:
        return tuple(entry.text for entry in self.voice.manifest.entries if entry.phrase)

    @property
    def has_models(self) -> bool:
        """Whether speech can be recognised."""
        return self.understanding.recogniser() is not None

    @property
    def phrase_problem(self) -> str | None:
        """Why speech cannot be recognised, if it cannot."""
        return None if self.has_models else self.understanding.problem

    @property
    def hands_free_ready(self) -> bool:
        return bool((recogniser := self.understanding.recogniser()) and recogniser.hands_free_ready)

    def confusable(self) -> list[tuple[str, str]]:
        """Pairs of phrases that are easily mistaken for each other when this speaker says them, the worst first."""
        return recogniser.confusable() if (recogniser := self.understanding.recogniser()) else []

    @one_blas_thread()
    def learn(self, text: str, heard: Result) -> Take:
        """Keep an utterance as a take of the text that the speaker confirmed for it, listed or not."""
        if not heard.has_speech or len(heard.original) > MAX_TAKE_SECONDS * RATE:
            raise AudioError(f"expected up to {MAX_TAKE_SECONDS} seconds of speech to learn from")
        return self.understanding.learn(text, heard.utterance)

    @one_blas_thread()
    def unlearn(self, take: Take) -> None:
        """Delete a take that `learn` made."""
        self.understanding.unlearn(take)

    @one_blas_thread()
    def refresh(self) -> None:
        """Take up changes to the voice's phrases, with no build."""
        self.synthesiser.refresh(self.voice)
        self.understanding.refresh()

    @one_blas_thread()
    def _apply(self, settings: Settings, progress: Progress) -> None:
        self.settings = settings
        self.method = make_method(Materials(self.voice, self.dictionary, settings, progress))
        self.understanding.voiceprint()
        if settings.method == "auto":
            self.understanding.recogniser(progress)

    def _said(self, speech: Speech, text: str, heard: Result | None) -> Result:
        said = entry.text if (entry := self.voice.manifest.entry(text)) and entry.phrase else text
        if heard:
            return replace(heard, speech=speech, said=said, any_speech=heard.any_speech or heard)
        nothing = analyse_recording(np.zeros(0, dtype=np.float32))
        return Result(speech, nothing, Frames.unconverted(nothing), said=said)

    def _start(self, rate: int, *, live: bool) -> LiveConversion:
        recogniser = self.understanding.recogniser() if self.settings.method == "auto" else None
        # A file given to a plain method is converted whoever speaks in it.
        voiceprint = self.understanding.voiceprint() if live or recogniser else None
        phonetic = phonetic_encoder() if voiceprint or self.method.reads_phonetic else None
        encoders = {each.name: each for each in (phonetic, *(recogniser.encoders if recogniser else ())) if each}
        frontend, estimator = (
            Frontend(rate, [*encoders.values()], on_purpose=live),
            Estimator(self.method, self.settings),
        )
        return LiveConversion(frontend, estimator, partial(self._conclude, estimator, voiceprint))

    def _conclude(
        self, estimator: Estimator, voiceprint: Voiceprint | None, utterance: Utterance, text: str | None
    ) -> Result:
        settings = self.settings
        is_message = 0 < utterance.speech.sum() <= LONGEST_MESSAGE_SECONDS * FRAMES_PER_SECOND
        recogniser = self.understanding.recogniser() if settings.method == "auto" and is_message else None
        with ThreadPoolExecutor(1) as pool:  # Neither needs the other.
            recognising = pool.submit(recogniser.recognise, utterance) if recogniser else None
            speech, frames = convert_speech(utterance, estimator.estimate(utterance), settings, self.dictionary)
            match = voiceprint.match(utterance) if voiceprint and utterance.level else Match.CLOSE
        recognition = recognising.result() if recognising else Recognition()
        result = Result(speech, utterance, frames, recognition, is_speaker=match is not Match.OTHER)
        if text is None:
            text = text_to_speak(recognition, match, settings, self.voice.manifest)
        return result if text is None else self.say(text, result)
