"""Which of a voice's takes make usable pairs."""

import hashlib
from dataclasses import dataclass

from ownvoice.errors import VoiceError
from ownvoice.frontend.encoder import Encoder, phonetic_encoder
from ownvoice.frontend.utterance import NO_ENCODING, Encoding
from ownvoice.models import encoders
from ownvoice.progress import Progress, ignore_progress, in_parallel, one_blas_thread
from ownvoice.speaker.analysis import Analysis, analyse_takes, encode_take
from ownvoice.speaker.dictionary import AnalysedPair
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Manifest, Take

VERSION = 10  # Raise it whenever the same analyses would give another dictionary.
# The speaker's speech over the helper's. Disordered speech is slow, so only a different text is outside this.
_SHORTEST, _LONGEST = 0.33, 10.0


@dataclass(frozen=True)
class Problem:
    """A take that was left out, and why."""

    take: Take
    reason: str

    def __str__(self) -> str:
        return f'the {self.take.role}\'s take of "{self.take.text}" was left out: {self.reason}'


@dataclass(frozen=True)
class BuildReport:
    pairs: int
    frames: int
    problems: tuple[Problem, ...]


def analyse_pairs(voice: Voice, progress: Progress = ignore_progress) -> tuple[list[AnalysedPair], list[Problem]]:
    """The pairs that can be aligned, of which there must be one, and the takes that cannot be used."""
    manifest = voice.manifest
    helper_takes = manifest.helper_takes()
    takes = [*manifest.usable_takes("speaker"), *helper_takes.values()]
    with one_blas_thread():
        analyses = analyse_takes(voice, takes, progress)
    problems = [Problem(take, str(analyses[take.id])) for take in takes if not isinstance(analyses[take.id], Analysis)]
    usable, good = [], {key: found for key, found in analyses.items() if isinstance(found, Analysis)}
    for pair in manifest.pairs():
        if pair.speaker.id in good and pair.helper.id in good:
            if could_be_same_text(good[pair.speaker.id], good[pair.helper.id]):
                usable.append(pair)
            else:
                ratio = good[pair.speaker.id].speech.sum() / good[pair.helper.id].speech.sum()
                problems.append(Problem(pair.speaker, f"its speech is {ratio:.2g} times as long as the helper's"))
    if not usable:
        cause = f" ({problems[0]})" if problems else ""
        raise VoiceError(f"the voice needs a word that both the speaker and the helper have recorded{cause}")
    encoder, paired = phonetic_encoder(), list(dict.fromkeys(take for p in usable for take in (p.speaker, p.helper)))

    def encoded(take: Take) -> Encoding:
        return excerpt_encoding(voice, take, good[take.id], encoder)

    with one_blas_thread():
        encodings = dict(zip(paired, in_parallel(encoded, paired, "Analysing takes", progress), strict=True))
    return [
        AnalysedPair(pair, good[pair.speaker.id], good[pair.helper.id], encodings[pair.speaker], encodings[pair.helper])
        for pair in usable
    ], problems


def could_be_same_text(speaker: Analysis, helper: Analysis) -> bool:
    return bool(_SHORTEST <= speaker.speech.sum() / helper.speech.sum() <= _LONGEST)


def excerpt_encoding(voice: Voice, take: Take, analysis: Analysis, encoder: Encoder | None) -> Encoding:
    """In the frames of the take's analysis."""
    return encode_take(voice, take, encoder).encoding.shifted(-analysis.first_frame) if encoder else NO_ENCODING


def features_name(encoder: Encoder | None) -> str:
    """A dictionary serves only with the features that it was built on, and the models may come or go."""
    return f"{VERSION}-" + (f"phonetic-{encoders.VERSION}" if encoder else "spectral")


def fingerprint(manifest: Manifest) -> str:
    sources = (
        [(pair.speaker.id, pair.helper.id) for pair in manifest.pairs()],
        sorted(manifest.corrections.labels.items()),
    )
    return hashlib.sha256(repr((VERSION, sources)).encode()).hexdigest()[:20]
