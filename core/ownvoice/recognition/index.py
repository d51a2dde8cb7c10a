"""Everything that finding a phrase learns from a voice's takes."""

from dataclasses import dataclass

import numpy as np
from threadpoolctl import threadpool_limits

from ownvoice.arrays import evenly, join_rows
from ownvoice.dsp.projection import Projection
from ownvoice.errors import AudioError, VoiceError
from ownvoice.frontend.encoder import open_encoder
from ownvoice.frontend.utterance import Encoding
from ownvoice.models import encoders as models
from ownvoice.progress import Progress, in_parallel, tracked
from ownvoice.recognition.confidence import LEAST_TAKES, LEAST_TEXTS, Confidence, fit_confidence
from ownvoice.recognition.phrasebook import Phrasebook, find_kept, replace_kept
from ownvoice.recognition.space import Space, place, principal_space
from ownvoice.recognition.templates import Templates
from ownvoice.recognition.training import matched_steps, train_finder
from ownvoice.recognition.trials import NO_TRIALS, Trials, try_take
from ownvoice.recognition.vectors import NOTHING, take_vectors
from ownvoice.speaker.analysis import helper_analysis
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Take

_FOLDS = 8
_MOST_TRIALS = 400
_MOST_SAMPLED_TAKES = 300
_OWN_TAKES_PER_TEXT = 5  # The newest: a voice changes, and time and memory must stay bounded.


@dataclass(frozen=True)
class Index:
    speaker: Projection  # From the speaker's encoded steps into the principal space.
    templates: Templates  # In that space, from which a finder is trained.
    trials: Trials
    confidence: Confidence


def build_index(voice: Voice, book: Phrasebook, progress: Progress) -> Index:
    encoders, helpers = list(map(open_encoder, models.MODELS)), list(voice.manifest.helper_takes().values())
    rows = {str(text): row for row, text in enumerate(book.text)}
    helper_of = {take.text: take for take in helpers if take.text in rows}

    def encoded(take: Take) -> Encoding:
        try:
            return take_vectors(voice, take, encoders)
        except AudioError:
            return NOTHING  # The dictionary's build reports it.

    takes = [*helper_of.values(), *own_takes(voice, book)]
    with threadpool_limits(1):  # Each core has a take of its own.
        lengths = in_parallel(lambda take: len(encoded(take).frame), takes, "Listening to takes", progress)
        takes = [take for take, length in zip(takes, lengths, strict=True) if length]
        heard = {take.text for take in takes if take.role == "helper"}
        takes = [take for take in takes if take.text in heard]
        spoken = [take for take in takes if take.role == "speaker"]
        if not spoken:
            raise VoiceError("the voice needs a short text that both the speaker and the helper have recorded")
        sample = [spoken[row] for row in evenly(len(spoken), _MOST_SAMPLED_TAKES)]
        others = [take for take in takes if take.role == "helper"]
        partners = [helper_of[take.text] for take in sample] + [others[row] for row in evenly(len(others), len(sample))]
        space = principal_space(*([encoded(take).features for take in side] for side in (sample, partners)))
        templates = join_rows([_template(voice, take, rows[take.text], encoded(take), space) for take in takes])
        trials = _try_own_takes(book, templates, progress)
    return replace_kept(voice, "index", _stamp(book), Index(space.speaker, templates, trials, calibrate(trials)))


def open_index(voice: Voice, book: Phrasebook, progress: Progress) -> Index:
    """If it is missing or out of date, it is made again in the cache."""
    return find_kept(voice, "index", _stamp(book), Index) or build_index(voice.for_converting(), book, progress)


def own_takes(voice: Voice, book: Phrasebook) -> list[Take]:
    """The speaker's takes that serve as templates."""
    by_text: dict[str, list[Take]] = {str(text): [] for text in book.text}
    for take in voice.manifest.usable_takes("speaker"):
        by_text.get(take.text, []).append(take)
    return [take for takes in by_text.values() for take in takes[-_OWN_TAKES_PER_TEXT:]]


def _template(voice: Voice, take: Take, text: int, encoding: Encoding, space: Space) -> Templates:
    if take.role == "speaker":
        return Templates.of(take.id, text, place(encoding, space.speaker))
    analysis = helper_analysis(voice, take)
    phonemes = analysis.phonemes[np.clip(encoding.frame - analysis.first_frame, 0, len(analysis.phonemes) - 1)]
    return Templates.of(take.id, text, place(encoding, space.helper), phonemes)


def _try_own_takes(book: Phrasebook, templates: Templates, progress: Progress) -> Trials:
    """Each is tried on a finder that was trained without its text, or confidence would come out too high."""
    takes, pairs = templates.takes, matched_steps(templates)
    own = np.flatnonzero(takes.own)
    tried, results = own[evenly(len(own), _MOST_TRIALS)], [NO_TRIALS]
    sounds = np.unique(book.sound[takes.text[tried]])
    for fold in tracked(range(min(_FOLDS, len(sounds))), "Testing the phrases", progress):
        held_out = own[np.isin(book.sound[takes.text[own]], sounds[fold::_FOLDS])]
        finder = train_finder(book, templates, (steps for row, steps in pairs.items() if row not in held_out))
        results += [
            try_take(finder, takes.id[row], takes.text[row], templates.encoding(row).features)
            for row in np.intersect1d(held_out, tried)
        ]
    return join_rows(results)


def calibrate(trials: Trials) -> Confidence:
    signs = np.concatenate([trials.signs, trials.unlisted_signs])
    right = np.append(trials.first_is_right, np.zeros(len(trials.take), dtype=bool))
    return fit_confidence(signs, right, enough=len(trials.take) >= LEAST_TAKES and len(set(trials.text)) >= LEAST_TEXTS)


def _stamp(book: Phrasebook) -> str:
    return f"{book.fingerprint}-{models.VERSION}"
