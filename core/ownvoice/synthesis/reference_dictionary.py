"""The speaker's takes, aligned with the reference voice's readings of their texts.

It tells how that voice differs from the speaker, and brings in the takes that no helper has recorded.
"""

import hashlib
from dataclasses import dataclass, replace

from ownvoice.arrays import evenly
from ownvoice.errors import AlignmentError, AudioError
from ownvoice.frontend.encoder import Encoder, phonetic_encoder
from ownvoice.frontend.utterance import Encoding
from ownvoice.progress import Progress, ignore_progress, in_parallel, one_blas_thread
from ownvoice.speaker.analysis import Analysis, analyse_takes
from ownvoice.speaker.build import could_be_same_text, excerpt_encoding, features_name
from ownvoice.speaker.dictionary import AnalysedPair, Dictionary, make_dictionary
from ownvoice.synthesis.reference import reference_ready
from ownvoice.synthesis.sources import reference_source
from ownvoice.text.language import Language
from ownvoice.text.spoken import Reading
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Pair, Take
from ownvoice.voice.pronunciations import language_of

# Of the takes that the helper's dictionary holds already: about 25 s of reading. More only make building slower.
_MOST_PAIRED_PHONEMES = 300


@dataclass(frozen=True)
class _Read:
    analysis: Analysis
    encoding: Encoding


def open_reference_dictionary(voice: Voice, encoder: Encoder | None) -> Dictionary | None:
    """As last built. If the reference voice came after that, it is made now, in the cache."""
    return voice.kept(_name(encoder), Dictionary) or _build(voice.for_converting(), encoder, ignore_progress)


def build_reference_dictionary(voice: Voice, progress: Progress = ignore_progress) -> None:
    """Does nothing unless the reference voice is installed."""
    if reference_ready(voice.manifest.language):
        _build(voice, phonetic_encoder(), progress)


def _build(voice: Voice, encoder: Encoder | None, progress: Progress) -> Dictionary | None:
    manifest, language = voice.manifest, language_of(voice)
    readings = {take: language.read(take.text) for take in manifest.usable_takes("speaker")}
    readings = {take: reading for take, reading in readings.items() if reading.sentences and not reading.unreadable}
    paired = [pair.speaker for pair in manifest.pairs() if pair.speaker in readings]
    phonemes = sum(len(word.phonemes) for take in paired for word in readings[take].spoken_words)
    sample = evenly(len(paired), 1 + _MOST_PAIRED_PHONEMES * len(paired) // max(phonemes, 1))
    spared = set(paired) - {paired[number] for number in sample}
    takes = [take for take in readings if take not in spared]
    fingerprint = _digest([(take.id, readings[take].ipa, manifest.corrections.labels.get(take.id)) for take in takes])
    if (built := voice.kept(_name(encoder), Dictionary)) and built.fingerprint == fingerprint:
        return built
    analyses = analyse_takes(voice, takes, progress)

    def pair(take: Take) -> AnalysedPair | None:
        read, said = _read(voice, take, readings[take], language, encoder), analyses[take.id]
        if not (read and isinstance(said, Analysis) and could_be_same_text(said, read.analysis)):
            return None
        both = Pair(take, replace(take, role="helper", synthetic=True))
        return AnalysedPair(both, said, read.analysis, excerpt_encoding(voice, take, said, encoder), read.encoding)

    with one_blas_thread():
        pairs = list(filter(None, in_parallel(pair, takes, "Comparing the two voices", progress)))
    return voice.keep(_name(encoder), make_dictionary(pairs, language, fingerprint, progress)) if pairs else None


def _read(voice: Voice, take: Take, reading: Reading, language: Language, encoder: Encoder | None) -> _Read | None:
    """Kept on disk, so that a build reads only the new takes' texts."""
    name = f"takes/{take.id}-{_name(encoder)}-{_digest(reading.ipa)}"
    if kept := voice.kept(name, _Read):
        return kept
    try:
        source = reference_source(reading, language, encoder)
    except (AudioError, AlignmentError):
        return None
    return voice.keep(name, _Read(source.analysis, source.encoding))


def _name(encoder: Encoder | None) -> str:
    return f"reference-{features_name(encoder)}"


def _digest(value: object) -> str:
    return hashlib.sha256(repr(value).encode()).hexdigest()[:20]
