"""One utterance, weighed against all that is known of its speaker."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ownvoice.frontend.utterance import Utterance
from ownvoice.models.encoders import MODELS
from ownvoice.recognition import ranking
from ownvoice.recognition.adapters import read_adapted
from ownvoice.recognition.confidence import THRESHOLDS, USUAL, evidence, has_enough_takes, is_filler, opposites
from ownvoice.recognition.decoder import Adapter, Whisper, open_whisper
from ownvoice.recognition.decoding import Decoding, Scored
from ownvoice.recognition.hypothesis import Hypothesis, Recognition, Word
from ownvoice.recognition.known import KnownTexts, typed_key
from ownvoice.recognition.phoneme_model import PhonemeModel, speech_frames, speech_vectors
from ownvoice.recognition.pronunciation import phoneme_numbers, pronounce, spoken_form
from ownvoice.recognition.ranking import Candidate, Ranker, choose
from ownvoice.speaker.calibration import Calibration
from ownvoice.voice.documents import read_document
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Manifest
from ownvoice.voice.pronunciations import Pronunciations

_SHORTLIST = 4  # Known texts that the phoneme model may add, if they fit better than the decoder's best.
_MOST_OPPOSITES = 16  # More than any phrase has. It bounds the wait after a long speech.
_MOST_PAST = 1000  # The newest sentences that were said before.
# Whisper's chance of writing no words, above which a sound may be a noise. After adapting to two severely affected
# speakers it was at most 0.003 for their speech, and at least 0.02 for synthetic coughs and hums and for real noise.
_DOUBT = 0.012
_DOUBT_ALONE = 0.5  # The stock model doubts such speech too, so with no second opinion it must be this sure.
_PLAIN_WORDS = 3  # A text whose mean word is this many times as likely as no words is believed all the same.


@dataclass(frozen=True)
class SpeakerModel:
    whisper: Whisper
    adapter: Adapter
    phonemes: PhonemeModel | None
    ranker: Ranker
    hands_free_ready: bool
    calibration: Calibration = USUAL


def speaker_model(
    voice: Voice, manifest: Manifest, phonemes: PhonemeModel | None, said: Sequence[str] = (), *, tested: bool = False
) -> SpeakerModel:
    """`tested` gives the adapter as it was before it met the held-out takes."""
    whisper = open_whisper(manifest.language)
    adapted = read_adapted(voice, whisper.size)
    takes, language = manifest.usable_takes("speaker"), manifest.language
    past = [*(take.text for take in takes if take.purpose == "learnt"), *said][: -_MOST_PAST - 1 : -1]
    phrases = [entry.text for entry in manifest.entries if entry.phrase]
    known = KnownTexts(whisper.vocabulary, language, phrases, past, read_document(voice, Pronunciations).respellings)
    met = [take for take in takes if (adapted.has_met(take) if tested else take.id in adapted.taught)]
    weights = adapted.tested if tested else adapted.weights
    taught = {pronounce(take.text, language) for take in met}
    return SpeakerModel(
        whisper,
        whisper.adapter(weights) if weights.size else whisper.stock,
        phonemes,
        Ranker(language, known, taught, ranking.ADAPTED if weights.size else ranking.STOCK),
        bool(phonemes) and has_enough_takes(voice.manifest),
    )


class Interpretation:
    """For one thread."""

    def __init__(self, speaker: SpeakerModel, utterance: Utterance, decoding: Decoding | None = None) -> None:
        self._speaker, self._ranker = speaker, speaker.ranker
        self._known, self._language = speaker.ranker.known, speaker.ranker.language
        self._decoding = decoding or Decoding(speaker.whisper, speaker.adapter, utterance, self._known.name_trie)
        self._vectors = self._costs = None
        if speaker.phonemes and utterance.level and all(model.name in utterance.encodings for model in MODELS):
            encodings = [utterance.encoding(model.name) for model in MODELS]
            self._vectors = speech_vectors(encodings, speech_frames(utterance.speech))
            self._costs = speaker.phonemes.costs(self._vectors)

    @cached_property
    def ranked(self) -> list[Candidate]:
        """Empty if the sound is no speech."""
        if not (free := self._decoding.texts()) or self._is_noise(*next(iter(free.items()))):
            return []
        scored = self._with_known(free | self._among_known, list(self._known.texts.values()))
        ranked = self._ranker.rank(scored, self._costs)
        if not ranked[0].cues.known and ranked[0].share < THRESHOLDS.sure / 2:
            return ranked
        # That a phrase is listed makes its opposite likely too, so only the sound may decide between the two.
        rivals = self._opposites(ranked[0])
        peers = {pronounce(text, self._language) for text in rivals if ranked[0].cues.known}
        return self._ranker.rank(scored | self._scored(rivals, scored), self._costs, peers)

    def recognition(self) -> Recognition:
        if not self.ranked:
            return Recognition()
        first, chosen = self.ranked[0], choose(self.ranked)
        texts = [self._written(candidate) for candidate in chosen]
        chances = self._chances(chosen)
        contrary = {pronounce(text, self._language) for text in self._opposites(first)}
        lead = self._lead(first, [rival for rival in self.ranked if rival.pronounced in contrary])
        sure = chances[0] >= THRESHOLDS.sure and lead >= THRESHOLDS.opposite_lead / 2
        certain = (
            self._speaker.hands_free_ready
            and texts[0] in self._known.phrases
            and chances[0] >= THRESHOLDS.certain
            and lead >= THRESHOLDS.opposite_lead
            and self._lead(first, self.ranked)
            >= (THRESHOLDS.taught_lead if first.cues.taught else THRESHOLDS.unaided_lead)
        )
        words = [self._decoding.words(first.text), *[()] * len(chosen[1:])]
        return Recognition(tuple(map(Hypothesis, texts, words, chances)), bool(sure), bool(certain))

    def complete(self, start: str, wrong: Collection[str] = ()) -> tuple[Hypothesis, ...]:
        vocabulary, typed = self._speaker.whisper.vocabulary, typed_key(start)
        if not typed and not wrong:
            return self.recognition().hypotheses
        # What the decoder cannot spell, such as a number, is taken for a whole word.
        match = re.search(r"(?<![\w'’])[A-Za-z][A-Za-z'’]*$" if vocabulary.space else r"\w$", start)
        kept, letters = (start[: match.start()], match[0].replace("’", "'")) if match else (start, "")
        spoken = vocabulary.words(spoken_form(kept, self._language))
        forced = vocabulary.space.join(spoken)
        found = self._decoding.complete(spoken if vocabulary.space else list(forced), letters, wrong)
        begun = typed_key(forced + vocabulary.space + letters)
        found |= {text: log for text, log in self._among_known.items() if typed_key(f"{text} ").startswith(begun)}
        known = self._known.starting(start)
        found |= self._scored(known, found) if len(known) <= _SHORTLIST else {}
        ranked = self._ranker.rank(self._with_known(found, known), self._costs)
        barred = tuple(typed_key(f"{forced} {word} ") for word in wrong)
        ranked = [candidate for candidate in ranked if not typed_key(f"{candidate.text} ").startswith(barred)]
        chosen = choose(ranked, len(pronounce(forced, self._language)))
        texts = []
        for candidate in chosen:
            if not typed_key(f"{(text := self._written(candidate))} ").startswith(typed):
                rest = self._known.written(candidate.text)[len(forced) :].strip()
                text = f"{kept}{vocabulary.space * kept[-1:].isalnum()}{rest}".strip()
            texts.append(text)
        return tuple(Hypothesis(text, (), chance) for text, chance in zip(texts, self._chances(chosen), strict=True))

    def words(self, text: str) -> tuple[Word, ...]:
        return self._decoding.words(spoken_form(text, self._language))

    @cached_property
    def _among_known(self) -> Scored:
        return self._decoding.among(self._known.trie)

    def _with_known(self, scored: Scored, known: list[str]) -> Scored:
        """The decoder can be quite wrong about a speaker, above all before it is adapted."""
        if self._costs is None:
            return scored
        # A phoneme lasts from one vector to about a dozen.
        known = [text for text in known if 1 <= len(self._costs) / len(phoneme_numbers(text, self._language)) <= 12]
        fits, best = self._ranker.fits(known, self._costs), self._ranker.fits([*scored][:1], self._costs)
        better = [known[row] for row in np.argsort(-fits)[:_SHORTLIST] if (fits[row] > best).all()]
        return scored | self._scored(better, scored)

    def _scored(self, given: list[str], already: Scored) -> Scored:
        have = {pronounce(text, self._language) for text in already}
        texts = [spoken_form(text, self._language) for text in given if pronounce(text, self._language) not in have]
        return dict(zip(texts, self._decoding.score(texts), strict=True))

    def _is_noise(self, best: str, log: float) -> bool:
        doubt, speaker = self._decoding.no_words, self._speaker
        if doubt < _DOUBT or (pronounce(best, self._language) in self._known.texts and np.exp(log) > doubt):
            return False
        if is_filler(best, self._language) and speaker.adapter is not speaker.whisper.stock:
            return True
        mean_word = np.exp(log / max(len(pronounce(best, self._language)), 1))
        if mean_word > _PLAIN_WORDS * doubt and not is_filler(best, self._language):
            return False
        if speaker.phonemes and self._vectors is not None:
            return not speaker.phonemes.is_speech(self._vectors)
        return doubt > _DOUBT_ALONE or is_filler(best, self._language)

    def _opposites(self, candidate: Candidate) -> list[str]:
        return opposites(spoken_form(self._written(candidate), self._language), self._language)[:_MOST_OPPOSITES]

    def _lead(self, first: Candidate, rivals: list[Candidate]) -> float:
        others = [self._ranker.unaided(rival) for rival in rivals if rival is not first]
        return self._ranker.unaided(first) - max(others, default=-np.inf)

    def _chances(self, chosen: list[Candidate]) -> list[float]:
        """What the first choice's chance leaves goes to the others by their shares, but none overtakes it."""
        if not chosen:
            return []
        first = float(self._speaker.calibration.chance(np.array([evidence(chosen[0])])))
        scale = min(first / chosen[0].share, (1 - first) / max(1 - chosen[0].share, 1e-9))
        return [first, *(scale * candidate.share for candidate in chosen[1:])]

    def _written(self, candidate: Candidate) -> str:
        return self._known.texts.get(candidate.pronounced) or self._known.written(candidate.text)
