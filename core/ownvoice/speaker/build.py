"""Building a voice's dictionary from its takes, and opening it again."""

import hashlib
import shutil
from dataclasses import dataclass

from threadpoolctl import threadpool_limits

from ownvoice.errors import VoiceError
from ownvoice.frontend.phonetic import phonetic_model
from ownvoice.models import encoders as models
from ownvoice.progress import Progress, ignore_progress, in_parallel
from ownvoice.speaker.analysis import Analysis, analyse_takes, hear_take
from ownvoice.speaker.dictionary import AnalysedPair, Dictionary, make_dictionary
from ownvoice.text.language import load_language
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Manifest, Take

_VERSION = 8  # Raise it whenever the same analyses would give another dictionary.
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


def build_dictionary(voice: Voice, progress: Progress = ignore_progress) -> tuple[Dictionary, BuildReport]:
    manifest, name = voice.manifest, _name()
    pairs, problems = analyse_pairs(voice, progress)
    dictionary = make_dictionary(pairs, load_language(manifest.language), fingerprint(manifest), progress)
    shutil.rmtree(voice.cache / "methods", ignore_errors=True)  # Trained on the dictionary that this replaces.
    return voice.keep(name, dictionary), BuildReport(len(pairs), len(dictionary.exemplars.pair), tuple(problems))


def open_dictionary(voice: Voice, progress: Progress = ignore_progress) -> Dictionary:
    """The dictionary as last built. If it is missing or damaged, it is built again."""
    return voice.kept(_name(), Dictionary) or build_dictionary(voice, progress)[0]


def is_built(voice: Voice) -> bool:
    """Whether there is a dictionary that reflects every pair and correction."""
    built = voice.kept(_name(), _Stamp)
    return built is not None and built.fingerprint == fingerprint(voice.manifest)


def analyse_pairs(voice: Voice, progress: Progress = ignore_progress) -> tuple[list[AnalysedPair], list[Problem]]:
    """The pairs that can be aligned, of which there must be one, and the takes that cannot be used."""
    manifest = voice.manifest
    helper_takes = manifest.helper_takes()
    takes = [*manifest.usable_takes("speaker"), *helper_takes.values()]
    with threadpool_limits(1):  # Each core has a take of its own; BLAS threads would only fight them.
        analyses = analyse_takes(voice, takes, progress)
    problems = [Problem(take, str(analyses[take.id])) for take in takes if not isinstance(analyses[take.id], Analysis)]
    problems += [Problem(take, "the helper has not recorded it") for take in takes if take.text not in helper_takes]
    usable, sound = [], {key: found for key, found in analyses.items() if isinstance(found, Analysis)}
    for pair in manifest.pairs():
        if pair.speaker.id in sound and pair.helper.id in sound:
            ratio = sound[pair.speaker.id].speech.sum() / sound[pair.helper.id].speech.sum()
            if _SHORTEST <= ratio <= _LONGEST:
                usable.append(pair)
            else:
                problems.append(Problem(pair.speaker, f"its speech is {ratio:.2g} times as long as the helper's"))
    if not usable:
        cause = f" ({problems[0]})" if problems else ""
        raise VoiceError(f"the voice needs a word that both the speaker and the helper have recorded{cause}")
    model, paired = phonetic_model(), list(dict.fromkeys(take for p in usable for take in (p.speaker, p.helper)))
    with threadpool_limits(1):
        steps = in_parallel(
            lambda take: hear_take(voice, take, sound[take.id], model), paired, "Analysing takes", progress
        )
    heard = dict(zip(paired, steps, strict=True))
    return [
        AnalysedPair(pair, sound[pair.speaker.id], sound[pair.helper.id], heard[pair.speaker], heard[pair.helper])
        for pair in usable
    ], problems


def fingerprint(manifest: Manifest) -> str:
    sources = (
        [(pair.speaker.id, pair.helper.id) for pair in manifest.pairs()],
        sorted(manifest.corrections.labels.items()),
    )
    return hashlib.sha256(repr((_VERSION, sources)).encode()).hexdigest()[:20]


def _name() -> str:
    """A dictionary serves only with the features that it was built on, and the models may come or go."""
    return f"dictionary-{_VERSION}-" + ("spectral" if phonetic_model() is None else f"phonetic-{models.VERSION}")


@dataclass(frozen=True)
class _Stamp:
    fingerprint: str
