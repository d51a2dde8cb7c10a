"""A voice, loaded and ready to convert."""

import copy
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

from ownvoice.arrays import Floats
from ownvoice.dsp.files import read_audio
from ownvoice.dsp.samples import RATE
from ownvoice.errors import AudioError, VoiceError
from ownvoice.frontend.encoding import Hearing, could_be_phrases
from ownvoice.nmf.estimator import Listened, Listener
from ownvoice.nmf.method import Materials
from ownvoice.nmf.registry import make_method
from ownvoice.progress import Progress, ignore_progress
from ownvoice.settings import Settings
from ownvoice.speaker.build import open_dictionary
from ownvoice.synthesis.any_speech import speak
from ownvoice.talk.known_phrase import say_phrases
from ownvoice.talk.repertoire import Repertoire
from ownvoice.talk.result import Result
from ownvoice.text.everyday import always_ask
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Entry, Take

# After the last speech: the quiet that `anticipate` waits for, and the least that its result must turn out to hold.
_QUIET_FRAMES, _LEAST_QUIET_FRAMES = 13, 10


class Converter:
    """Making one loads the dictionary and may train a method, so keep it. Converting never changes the voice."""

    def __init__(self, voice: Voice, settings: Settings | None = None, *, progress: Progress = ignore_progress) -> None:
        self.voice = voice
        self.dictionary = open_dictionary(voice.for_converting(), progress)
        self._loaded: list[Repertoire] = []  # Shared with the converters made by `with_settings`.
        self._loading = threading.Lock()
        self._apply(settings or Settings(), progress)

    def with_settings(self, settings: Settings, *, progress: Progress = ignore_progress) -> "Converter":
        """Another converter that shares this one's loaded dictionary and phrases."""
        other = copy.copy(self)
        other._apply(settings, progress)
        return other

    def start(self, rate: int = RATE) -> "Utterance":
        return Utterance(self, rate)

    def convert(self, samples: Floats, rate: int = RATE, text: str | None = None) -> Result:
        """Convert a whole recording, shaped (samples,) or (samples, channels). See `Utterance.finish` for `text`."""
        utterance = self.start(rate)
        utterance.feed(samples, last=True)
        return utterance.finish(text)

    def convert_file(self, path: Path | str, text: str | None = None) -> Result:
        return self.convert(read_audio(path), text=text)

    def say(self, text: str, heard: Result | None = None) -> Result:
        """A phrase, or one of `heard`'s candidates, in the speaker's voice and with the intonation of `heard`."""
        if not (rows := self.repertoire().find(text)):
            raise VoiceError(f"{text!r} is not among the phrases that can be said")
        return say_phrases(self.repertoire(), rows, heard, self.settings)

    @property
    def phrases(self) -> tuple[str, ...]:
        """Those that can be said."""
        return self.repertoire().texts

    @property
    def has_models(self) -> bool:
        """Whether phrases can be recognised."""
        return self.repertoire().recogniser is not None

    @property
    def phrase_problem(self) -> str | None:
        """Why phrases cannot be recognised, if they cannot."""
        return self.repertoire().problem

    @property
    def hands_free_ready(self) -> bool:
        recogniser = self.repertoire().recogniser
        return recogniser is not None and recogniser.index.confidence.ready

    def confusable(self) -> list[tuple[str, str]]:
        """Pairs of phrases that are easily mistaken for each other when this speaker says them, the worst first."""
        return self.repertoire().confusable()

    def can_learn(self, text: str) -> bool:
        """False for several phrases in a row, since a take holds one."""
        return len(self.repertoire().find(text)) == 1

    def learn(self, text: str, heard: Result) -> Take:
        """Keep an utterance as a take of the phrase that the speaker picked for it. It counts from now on."""
        if not could_be_phrases(heard.frames.speech):
            raise AudioError("there is no speech to learn from, or too much for a phrase")
        return self.repertoire().learn(text, heard.original)

    def unlearn(self, take: Take) -> None:
        """Delete a take that `learn` made."""
        self.repertoire().unlearn(take)

    def repertoire(self, progress: Progress = ignore_progress) -> Repertoire:
        """Loaded on first use, since only the method "auto" needs it."""
        with self._loading:
            if not self._loaded:
                self._loaded.append(Repertoire(self.voice, self.dictionary, progress))
        return self._loaded[0]

    def _apply(self, settings: Settings, progress: Progress) -> None:
        self.settings = settings
        self.method = make_method(Materials(self.voice, self.dictionary, settings, progress))
        if settings.method == "auto":
            self.repertoire(progress)


class Utterance:
    """Speech as it arrives: `feed` blocks of any size from one thread, then `finish` once."""

    def __init__(self, converter: Converter, rate: int) -> None:
        self._converter = converter
        settings = converter.settings
        self._listener = Listener(converter.method, rate, denoise=settings.denoise, literal=settings.literal)
        self._recogniser = (
            converter.repertoire().recogniser if settings.method == "auto" and converter.phrases else None
        )
        self._hearing = Hearing(self._recogniser.encoder) if self._recogniser else None
        self._early: Result | None = None
        self._next_look = 0

    def feed(self, block: Floats, *, last: bool = False) -> None:
        """Saying that a block is the `last` spares estimating its end apart from the rest."""
        samples, listen = self._listener.take_in(block), self._listener.finish if last else self._listener.catch_up
        if not self._hearing:
            listen()
            return
        with ThreadPoolExecutor(1) as pool:  # The two take about as long, and neither needs the other.
            hearing = pool.submit(self._hearing.feed, samples)
            listen()
        hearing.result()

    def anticipate(self) -> None:
        """Call this after each block once the end seems near. If only quiet follows, `finish` has nothing to do."""
        frames = self._listener.frames
        if frames < self._next_look:
            return
        end = self._listener.speech_end()
        if not end or self._is_early_whole(end):
            self._next_look = frames + _QUIET_FRAMES
        elif frames < end + _QUIET_FRAMES:
            self._next_look = end + _QUIET_FRAMES
        else:
            self._early = self._conclude(self._listener.so_far(), None)

    def finish(self, text: str | None = None) -> Result:
        """`text` says which phrase it is, as when a choice is picked. One that is not on the list is any speech."""
        if self._early and text is None and self._is_early_whole(self._listener.speech_end()):
            return self._early
        return self._conclude(self._listener.finish(), text)

    def _is_early_whole(self, speech_end: int) -> bool:
        early = self._early
        return bool(early and speech_end and speech_end + _LEAST_QUIET_FRAMES <= len(early.frames.speech))

    def _conclude(self, listened: Listened, text: str | None) -> Result:
        converter = self._converter
        result = speak(listened, converter.settings, converter.dictionary)
        rows: tuple[int, ...] = ()
        if self._recogniser and self._hearing:
            steps = self._recogniser.placed(self._hearing.finish(listened.samples, listened.speech, listened.level))
            choices = self._recogniser.choose(steps)
            candidates = tuple(converter.repertoire().name(choice.texts) for choice in choices.best_first)
            result = replace(result, candidates=candidates, steps=steps)
            if choices.sure and self._may_speak_unasked(choices.best_first[0].texts):
                rows = choices.best_first[0].texts
        if text is not None:
            rows = converter.repertoire().find(text)
        return say_phrases(converter.repertoire(), rows, result, converter.settings) if rows else result

    def _may_speak_unasked(self, rows: tuple[int, ...]) -> bool:
        settings, manifest = self._converter.settings, self._converter.voice.manifest
        book = self._converter.repertoire().book
        # "Know" is no safer than "no", so a mark covers all that sounds the same.
        alike = (str(text) for row in rows for text in book.text[(book.sound == book.sound[row]) & book.offered])
        return settings.hands_free and not (
            settings.respect_always_ask
            and any(always_ask(manifest.entry(text) or Entry(text), manifest.language) for text in alike)
        )
