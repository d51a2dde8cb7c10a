"""Building a voice's dictionary from its takes, and opening it again."""

import shutil
from dataclasses import dataclass

from ownvoice.frontend.encoder import phonetic_encoder
from ownvoice.nmf.dictionary import IndexedDictionary, index_dictionary
from ownvoice.progress import Progress, ignore_progress
from ownvoice.speaker.build import BuildReport, analyse_pairs, features_name, fingerprint
from ownvoice.text.language import load_language
from ownvoice.voice.folder import Voice


@dataclass(frozen=True)
class _Stamp:
    fingerprint: str


def build_dictionary(voice: Voice, progress: Progress = ignore_progress) -> tuple[IndexedDictionary, BuildReport]:
    manifest, name = voice.manifest, _name()
    pairs, problems = analyse_pairs(voice, progress)
    dictionary = index_dictionary(pairs, load_language(manifest.language), fingerprint(manifest), progress)
    shutil.rmtree(voice.cache / "methods", ignore_errors=True)  # Trained on the dictionary that this replaces.
    return voice.keep(name, dictionary), BuildReport(len(pairs), len(dictionary.exemplars.pair), tuple(problems))


def open_dictionary(voice: Voice, progress: Progress = ignore_progress) -> IndexedDictionary:
    """The dictionary as last built. If it is missing or damaged, it is built again."""
    return voice.kept(_name(), IndexedDictionary) or build_dictionary(voice, progress)[0]


def is_built(voice: Voice) -> bool:
    """Whether there is a dictionary that reflects every pair and correction."""
    built = voice.kept(_name(), _Stamp)
    return built is not None and built.fingerprint == fingerprint(voice.manifest)


def _name() -> str:
    return f"dictionary-{features_name(phonetic_encoder())}"
