"""Which takes a test plays, and in what order and under which condition each listener hears them."""

import itertools
import math
import random
import uuid
from collections.abc import Sequence
from dataclasses import replace

from ownvoice.clinic.client import private_texts
from ownvoice.clinic.listening.records import (
    CONDITIONS,
    FORMAT,
    INTELLIGIBILITY,
    Basis,
    Item,
    Kind,
    ListeningError,
    ListeningTest,
    Participant,
    Trial,
)
from ownvoice.clinic.listening.words import pronounce_words, share_a_word, similar_words
from ownvoice.recognition.errors import is_sentence
from ownvoice.settings import Settings
from ownvoice.text.identity import spelling_key
from ownvoice.text.language import load_language
from ownvoice.voice.manifest import ROLES, Manifest, Take, timestamp

MOST_HELD_OUT = 0.25  # Of the enrolled texts at once, so that the tested dictionary is much like the real one.
_FREE_SHARE = 0.25  # Of a test. More sentences would leave few words that none of them holds.
_FEWEST_ITEMS = 2  # One to judge, and another to hear the speaker's voice in.


def design_test(
    manifest: Manifest,
    kind: Kind,
    conditions: tuple[str, str],
    size: int,
    settings: Settings,
    *,
    identity: str | None = None,
) -> ListeningTest:
    """A test of up to `size` takes, check takes first. Every random choice follows from its `identity`."""
    if conditions[0] == conditions[1] or not set(conditions) <= set(CONDITIONS):
        raise ListeningError(f"expected two different conditions among {', '.join(CONDITIONS)}, got {conditions}")
    identity = identity or uuid.uuid4().hex
    enrolled = len({pair.speaker.text for pair in manifest.pairs()})
    candidates = _candidates(manifest) if enrolled > 1 else []
    language = load_language(manifest.language)
    takes, free = _pick_takes(candidates, manifest, kind, size, random.Random(identity))
    if len(takes) < _FEWEST_ITEMS:
        raise ListeningError("the voice has too few takes for a test: record more words first")
    held_out = [take for take in takes if take.purpose != "check"]
    folds = math.ceil(len(held_out) / max(1, int(enrolled * MOST_HELD_OUT)))
    items = [
        Item(take.id, take.text, held_out.index(take) % folds if take in held_out else None, free=take in free)
        for take in takes
    ]
    if kind == "chosen":
        private = private_texts(manifest)
        listed, used = (
            [entry.text for entry in manifest.entries if entry.text not in private],
            [take.text for take in takes],
        )
        for number, item in enumerate(items):
            options = similar_words(item.text, language, listed=listed, avoid=used)
            items[number] = replace(item, options=options)
            used += options  # A word that was offered twice would be known to be wrong.
    known = tuple(take.id for role in ROLES for take in manifest.usable_takes(role))
    basis = Basis(known, manifest.corrections, settings)
    return ListeningTest(FORMAT, identity, timestamp(), kind, conditions, manifest.language, tuple(items), basis)


def plan_participant(test: ListeningTest, listener: str, others: Sequence[ListeningTest] = ()) -> Participant:
    """A new listener's trials. An intelligibility test leaves out the words that they met in the `others`."""
    listener = " ".join(listener.split())
    check_new_listener(test, listener)
    slot = next(
        slot for slot in itertools.count() if all(participant.slot != slot for participant in test.participants)
    )
    sides = [item % 2 for item in range(len(test.items))]
    random.Random(f"{test.id} sides {slot // 2}").shuffle(sides)
    chance = random.Random(f"{test.id} order {slot}")
    trials = [
        Trial(number, side ^ slot % 2, tuple(chance.sample(range(len(item.options)), len(item.options))))
        for number, (item, side) in enumerate(zip(test.items, sides, strict=True))
    ]
    chance.shuffle(trials)
    theirs = [
        (other, own)
        for other in others
        for own in other.participants
        if spelling_key(own.listener) == spelling_key(listener)
    ]
    if test.kind in INTELLIGIBILITY:
        # A test that they have begun counts whole, since they may yet finish it.
        trials = _unmet(test, trials, [other.items[trial.item].text for other, own in theirs for trial in own.trials])
        if not trials:
            raise ListeningError("this listener has met all these words in other tests: ask someone else")
    else:
        to_come = [
            other.items[trial.item].text
            for other, own in theirs
            if other.kind in INTELLIGIBILITY
            for trial in own.trials[len(own.answers) :]
        ]
        if _unmet(test, trials, to_come) != trials:
            raise ListeningError("this listener must first finish their test of words, which this one would give away")
    return Participant(uuid.uuid4().hex, listener, slot, tuple(trials))


def check_new_listener(test: ListeningTest, listener: str) -> None:
    if not spelling_key(listener):
        raise ListeningError("the listener needs a name or a code")
    if any(spelling_key(other.listener) == spelling_key(listener) for other in test.participants):
        raise ListeningError("this test already has a listener of that name")


def _unmet(test: ListeningTest, trials: list[Trial], texts: list[str]) -> list[Trial]:
    """The trials that have no word of these texts."""
    language = load_language(test.language)
    met = [ways for text in texts for ways in pronounce_words(text, language)]
    return [
        one for one in trials if not share_a_word(pronounce_words(test.items[one.item].text, language), met, language)
    ]


def _candidates(manifest: Manifest) -> list[Take]:
    """Not those learnt in conversation: they are private, and their text was only picked from a list."""
    return [
        take
        for take in manifest.takes
        if take.role == "speaker" and take.purpose != "learnt" and take.id not in manifest.corrections.excluded
    ]


def _pick_takes(
    candidates: list[Take], manifest: Manifest, kind: Kind, size: int, chance: random.Random
) -> tuple[list[Take], list[Take]]:
    """The takes, and those of them that are the free sentences."""
    language, takes = load_language(manifest.language), chance.sample(candidates, len(candidates))
    words = {take.text: pronounce_words(take.text, language) for take in takes}
    # Lone words come first for intelligibility: sentences help guessing, and use up more words.
    takes.sort(key=lambda take: (take.purpose != "check", kind in INTELLIGIBILITY and len(words[take.text])))
    phrases = {entry.text for entry in manifest.entries if entry.phrase}
    sentences = [take for take in takes if is_sentence(take.text, language.code)]
    sentences.sort(key=lambda take: (take.purpose != "check", take.text in phrases))

    def repeats(one: Take, other: Take) -> bool:
        return one.text == other.text or (
            kind in INTELLIGIBILITY and share_a_word(words[one.text], words[other.text], language)
        )

    def extended(picked: list[Take], pool: list[Take], most: int) -> list[Take]:
        for take in pool:
            if len(picked) < most and not any(repeats(take, other) for other in picked):
                picked = [*picked, take]
        return picked

    quota, picked = int(size * _FREE_SHARE), list[Take]()
    for is_check in (True, False):
        room = quota - sum(take in sentences for take in picked)
        pools = ([take for take in pool if (take.purpose == "check") == is_check] for pool in (sentences, takes))
        picked = extended(extended(picked, next(pools), min(size, len(picked) + room)), next(pools), size)
    return picked, [take for take in picked if take in sentences][:quota]
