"""Small voices and scripted listeners for the tests of listening tests. No answer here is a person's."""

import itertools
import shutil
from dataclasses import replace

from ownvoice import Settings, Voice
from ownvoice.clinic.listening.design import design_test, plan_participant
from ownvoice.clinic.listening.records import PAIRED, Answer
from ownvoice.voice.manifest import Entry, Manifest, Take

CHECK_TEXTS = (
    "Yes", "No", "Good morning", "Please wait", "Thank you", "Call my sister", "I need help", "What time is it",
)  # fmt: skip
ENROLLED_TEXTS = (
    "I am in pain", "It is too cold", "See you soon", "Switch off the light", "A cup of coffee with sugar",
    "The shop closes at seven",
)  # fmt: skip
CONDITIONS = ("original", "selective")


def small_voice(demo, path, enrolled=ENROLLED_TEXTS, name="Small voice"):
    """A part of the demo voice: a few pairs, and eight check takes that share no word."""
    voice = Voice.open(shutil.copytree(demo.path, path, ignore=shutil.ignore_patterns("dictionary*")))
    takes = [take for take in voice.manifest.takes if take.text in enrolled]
    takes += [
        replace(t, purpose="check") for t in voice.manifest.takes if t.text in CHECK_TEXTS and t.role == "speaker"
    ]
    entries = tuple(Entry(text, phrase=text in enrolled) for text in (*enrolled, *CHECK_TEXTS))
    identity = path.parent.name.encode().hex()[-40:].zfill(8)
    voice.change(lambda manifest: replace(manifest, id=identity, name=name, takes=tuple(takes), entries=entries))
    return voice


def manifest_of(texts, checks=(), language="en"):
    """A voice on paper, with no sound."""
    numbers = (f"{number:08x}" for number in itertools.count())
    wanted = [(text, role, "enrolment") for text in texts for role in ("speaker", "helper")]
    wanted += [(text, "speaker", "check") for text in checks]
    takes = tuple(
        Take(number, text, role, f"{number}.flac", "2025-01-01", purpose)
        for number, (text, role, purpose) in zip(numbers, wanted, strict=False)
    )
    entries = tuple(Entry(text, phrase=text in texts) for text in dict.fromkeys((*texts, *checks)))
    return Manifest(1, "0" * 8, "On paper", language, entries, takes)


def designed(manifest, kind, size=8, conditions=CONDITIONS, identity="ab" * 8):
    return design_test(manifest, kind, conditions, size, Settings(), identity=identity)


def with_listeners(test, count):
    for number in range(count):
        test = replace(test, participants=(*test.participants, plan_participant(test, f"L{number + 1}")))
    return test


def scripted(test, trial):
    """What every scripted listener answers. Over an even number of them the means are KNOWN."""
    item, converted = test.items[trial.item], trial.side == 1
    understood = trial.item % 8 != 0 if converted else trial.item % 8 == 1
    if test.kind == "typed":
        return Answer(item.text.upper() + "!" if understood else "zebra")
    if test.kind == "chosen":
        return Answer(picks=(trial.options.index(0 if understood else 1),))
    if test.kind in PAIRED:
        preferred = int(test.kind == "preference" or trial.item % 2)
        return Answer(picks=(preferred ^ trial.side,))
    return Answer(picks=(3 + trial.item % 2, 3, 2, 0) if converted else (trial.item % 2, 1, 2, 4))


# For each measure, the mean of the original, that of the converted, and the verdict with four listeners.
KNOWN = {
    "typed": {"words": (0.125, 0.875, "second")},
    "chosen": {"words": (0.125, 0.875, "second")},
    "similarity": {"similarity": (0.5, 0.5, "unclear")},
    "preference": {"preference": (0, 1, "second")},
    "opinion": {
        "intelligibility": (1.5, 4.5, "second"),
        "clarity": (2, 4, "second"),
        "naturalness": (3, 3, "unclear"),
        "likeness": (5, 1, "first"),
    },
}


def answered(test, listeners=4):
    test = with_listeners(test, listeners)
    done = (replace(one, answers=tuple(scripted(test, trial) for trial in one.trials)) for one in test.participants)
    return replace(test, participants=tuple(done))


def summary(results):
    return {
        found.measure: (round(found.sides[0].value, 6), round(found.sides[1].value, 6), found.verdict)
        for found in results.findings
    }
