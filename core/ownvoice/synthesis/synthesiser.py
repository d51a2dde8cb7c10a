"""A text in the speaker's voice."""

from ownvoice.arrays import Floats
from ownvoice.dsp.loudness import finish_sound
from ownvoice.dsp.timing import change_tempo
from ownvoice.dsp.vocoder import PitchRange
from ownvoice.frontend.utterance import Utterance
from ownvoice.settings import Settings
from ownvoice.speaker.analysis import analyse_excerpt, excerpt, helper_analysis, labelled
from ownvoice.speaker.dictionary import Dictionary
from ownvoice.speaker.labelling import label_frames
from ownvoice.synthesis.prosody import measure_prosody
from ownvoice.synthesis.reference import ReferenceVoice
from ownvoice.synthesis.restoration import Reading, Restorer
from ownvoice.synthesis.speech import Speech
from ownvoice.voice.folder import Voice


class Synthesiser:
    def __init__(self, voice: Voice, dictionary: Dictionary) -> None:
        self._voice, self._dictionary, self._restorer = voice, dictionary, Restorer(dictionary)
        self._reference: ReferenceVoice | None = None

    def say(self, text: str, utterance: Utterance | None, settings: Settings) -> Speech:
        """With the tune and stress of the utterance, if there is one."""
        reading = self._reading(text)
        samples: Floats = reading.samples
        if settings.timbre == "own":
            pitch = self._dictionary.people.speaker_pitch
            prosody = measure_prosody(utterance, reading.analysis, pitch) if utterance and utterance.level else None
            samples = self._restorer.restore(reading, prosody)
        samples = finish_sound(change_tempo(samples, settings.tempo))
        return Speech(samples, slice(0, len(samples)))

    def _reading(self, text: str) -> Reading:
        """The helper's take of the text, or else the reference voice's."""
        voice = self._voice
        if (entry := voice.manifest.entry(text)) and (take := voice.manifest.helper_takes().get(entry.text)):
            return Reading(helper_analysis(voice, take), excerpt(voice.read_take(take)).samples, take.synthetic)
        self._reference = self._reference or ReferenceVoice()
        read = excerpt(self._reference.read(text))
        phonemes = label_frames(read.samples, text, self._dictionary.language, read.speech)
        return Reading(labelled(analyse_excerpt(read, PitchRange()), phonemes), read.samples, synthetic=True)
