"""Making the inspection of an enrolled pair, an utterance or a file."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from ownvoice.arrays import Floats, Ints
from ownvoice.clinic.inspection.clock import Clock
from ownvoice.clinic.inspection.recording import Recording
from ownvoice.clinic.inspection.said import said_track, with_said
from ownvoice.clinic.inspection.tiers import Tier, fitted, tier_from_frames
from ownvoice.clinic.inspection.tracks import Inspection, Track, converted_track
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.progress import Progress, ignore_progress
from ownvoice.settings import Settings
from ownvoice.speaker.alignment import Alignment, Spoken, align_pairs
from ownvoice.speaker.analysis import Analysis, analyse_takes
from ownvoice.speaker.exemplars import AlignedPair
from ownvoice.talk.converter import Converter
from ownvoice.talk.result import Result
from ownvoice.text.language import SILENCE, Language
from ownvoice.voice.manifest import Take

_LEAST_AGREEMENT = 0.5  # One dictionary agrees with itself in nearly every frame, and two in next to none.


@dataclass(frozen=True, eq=False)
class Subject:
    """What is inspected: the speaker's take of a pair, or else samples."""

    take: Take | None = None
    samples: Floats | None = None
    text: str = ""  # What the samples say, if that is known. The helper's take of it is then shown.
    spoken: Result | None = None  # What Ownvoice made of them at the time.
    restored: bool = False  # Whether to say the take's text too.

    @property
    def has_own_track(self) -> bool:
        """Whether there is something to compare the speaker with when no method is chosen."""
        return self.restored or self.spoken is not None

    @classmethod
    def of_result(cls, result: Result) -> "Subject":
        return cls(samples=result.original, text=result.said or "", spoken=result)


class Inspector:
    """Inspects one subject again and again, and repeats only what has changed. For one thread at a time."""

    def __init__(self, converter: Converter, subject: Subject) -> None:
        self.converter, self.subject = converter, subject
        self._voice, self._dictionary = converter.voice.for_converting(), converter.dictionary
        self._language = self._dictionary.language
        self._recordings: dict[str, Recording] = {}
        self._converted: dict[tuple[Settings, tuple[str, ...]], Track] = {}
        self._spoken: Track | None = None
        self._likeness: Track | None = None

    def inspect(self, variants: Sequence[Settings], progress: Progress = ignore_progress) -> Inspection:
        """The speaker, the helper, what was spoken at the time, and a conversion with each of `variants`."""
        self._voice = self.converter.voice.for_converting()  # Its corrections are as they are now.
        inspection = self._people(progress)
        kept = self._voice.manifest.corrections.kept_categories
        known, self._converted = self._converted, {}
        for settings in variants:
            self._converted[settings, kept] = known.get((settings, kept)) or self._convert(settings, progress)
        tracks = list(self._converted.values())
        take, result = self.subject.take, self.subject.spoken
        if take and self.subject.restored:
            self._spoken = self._spoken or self._say(take.text, progress)
            inspection = with_said(inspection, self._spoken, take.text)
        elif result and result.said:
            self._spoken = self._spoken or said_track(result.speech, inspection.speaker.audio, self._language)
            inspection = with_said(inspection, self._spoken, result.said)
        elif result:
            spoken = self._spoken = self._spoken or self._as_spoken(result, progress)
            if tracks and spoken.conversion:  # Its method's name now belongs to the new conversion.
                spoken = replace(spoken, conversion=replace(spoken.conversion, method=""))
            tracks.insert(0, spoken)
        return replace(inspection, tracks=(*inspection.tracks, *tracks))

    def _people(self, progress: Progress) -> Inspection:
        take = self.subject.take
        text = take.text if take else self.subject.text
        speaker = Track("speaker", self._recording(take), take=take)
        partner = self._voice.manifest.helper_takes().get(text)
        if not partner:
            self._likeness = self._likeness or self._in_helpers_voice(progress)
            return Inspection(self._language, (speaker, self._likeness), text)
        helper = Track("helper", self._recording(partner), take=partner)
        analyses = analyse_takes(self._voice, [take, partner] if take else [partner])
        ours, theirs = analyses[take.id] if take else None, analyses[partner.id]
        if not isinstance(theirs, Analysis):
            return Inspection(self._language, (speaker, helper), text)
        helper = helper.labelled(self._tier(partner, theirs.phonemes, theirs.first_frame), self._language)
        if take and isinstance(ours, Analysis):
            alignment, first = self._alignment(take, ours, partner, theirs), ours.first_frame
            phonemes = AlignedPair(ours, theirs, alignment).speaker_phonemes()
        elif not take and (spoken := speaker.audio.spoken):
            alignment, first = align_pairs([(spoken, Spoken(theirs.bands, theirs.speech))])[0], 0
            frames = alignment.helper_frames(len(spoken.speech))
            phonemes = np.where(frames >= 0, theirs.phonemes[frames], SILENCE)
        else:
            return Inspection(self._language, (speaker, helper), text)
        path = alignment.path + np.array([first, theirs.first_frame])
        speaker = speaker.labelled(self._tier(take, phonemes, first), self._language)
        helper = replace(helper, clock=Clock.from_path(path))
        return Inspection(self._language, (speaker, helper), text, path / FRAMES_PER_SECOND, alignment.cost)

    def _recording(self, take: Take | None) -> Recording:
        key, people = take.id if take else "", self._dictionary.people
        if key not in self._recordings:
            samples = self._voice.read_take(take) if take else self.subject.samples
            pitch = people.helper_pitch if take and take.role == "helper" else people.speaker_pitch
            self._recordings[key] = Recording(np.zeros(0, np.float32) if samples is None else samples, pitch.range)
        return self._recordings[key]

    def _tier(self, take: Take | None, phonemes: Ints, first_frame: int) -> Tier:
        """Corrected labels are shown as they were made: frames would lose a boundary between two that are alike."""
        if take and (corrected := self._voice.manifest.corrections.labels.get(take.id)):
            return fitted(corrected, range(first_frame, first_frame + len(phonemes)))
        return tier_from_frames(phonemes, self._language.phonemes, first_frame)

    def _alignment(self, take: Take, ours: Analysis, partner: Take, theirs: Analysis) -> Alignment:
        """The one that the dictionary was built with. A pair that is not in it is aligned alone."""
        pairs = self._dictionary.pairs
        rows = np.flatnonzero((pairs.speaker_take == take.id) & (pairs.helper_take == partner.id))
        if len(rows):
            built = pairs.alignment(rows[0])
            if (built.path[-1] < (len(ours.speech), len(theirs.speech))).all():
                return built
        return align_pairs([(Spoken(ours.bands, ours.speech), Spoken(theirs.bands, theirs.speech))])[0]

    def _result(self, settings: Settings, progress: Progress) -> Result:
        converter = self.converter.with_settings(any_speech(settings), progress=progress)
        progress("Converting", 0, 0)
        return converter.convert(self._recording(self.subject.take).samples)

    def _convert(self, settings: Settings, progress: Progress) -> Track:
        result = self._result(settings, progress)
        return converted_track(
            result.speech, result.frames, self._language, any_speech(settings).method, self._dictionary
        )

    def _in_helpers_voice(self, progress: Progress) -> Track:
        result = self._result(Settings(timbre="helper"), progress)
        return Track("likeness", Recording(result.samples, self._dictionary.people.helper_pitch.range, result.rate))

    def _say(self, text: str, progress: Progress) -> Track:
        said = self.converter.say(text, self._result(self.converter.settings, progress))
        return said_track(said.speech, self._recording(self.subject.take), self._language)

    def _as_spoken(self, result: Result, progress: Progress) -> Track:
        """A result does not say what made it, and the atoms of an older dictionary would name the wrong words."""
        settings = any_speech(self.converter.settings)
        if _same_atoms(result, self._result(settings, progress)):
            return converted_track(result.speech, result.frames, self._language, settings.method, self._dictionary)
        return converted_track(result.speech, result.frames, self._language)


def any_speech(settings: Settings) -> Settings:
    """The same settings, without the phrase work that `auto` adds to `selective`."""
    return replace(settings, method="selective", hands_free=False) if settings.method == "auto" else settings


def inspect_result(result: Result, language: Language, converter: Converter | None = None) -> Inspection:
    """Before and after. Given the converter that has just made the result, also the helper and the phonemes."""
    if converter:
        people = Inspector(converter, replace(Subject.of_result(result), spoken=None)).inspect([])
        method = any_speech(converter.settings).method
        dictionary = None if converter.settings.literal else converter.dictionary  # A literal method has its own atoms.
    else:
        people, method, dictionary = Inspection(language, (Track("speaker", Recording(result.original)),)), "", None
    if result.said:
        return with_said(
            replace(people, text=result.said), said_track(result.speech, people.speaker.audio, language), result.said
        )
    return replace(
        people, tracks=(*people.tracks, converted_track(result.speech, result.frames, language, method, dictionary))
    )


def _same_atoms(one: Result, other: Result) -> bool:
    """Whether most frames' strongest atom is the same. Not all are: live speech is estimated in other chunks."""
    speech = one.frames.speech
    if not speech.any() or one.frames.activity.atoms.shape != other.frames.activity.atoms.shape:
        return False
    first, second = (
        np.take_along_axis(activity.atoms, activity.weights.argmax(axis=1, keepdims=True), axis=1)[speech]
        for activity in (one.frames.activity, other.frames.activity)
    )
    return bool((first == second).mean() > _LEAST_AGREEMENT)
