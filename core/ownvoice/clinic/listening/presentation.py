"""What a listener is given in one trial. Nothing in it tells the condition or the right answer."""

from dataclasses import dataclass
from pathlib import Path

from ownvoice.clinic.listening.records import PAIRED, WITH_REFERENCE, ListeningTest, Trial
from ownvoice.clinic.listening.stimuli import REFERENCE, stimulus_path
from ownvoice.voice.folder import Voice


@dataclass(frozen=True)
class Presentation:
    sounds: tuple[Path, ...]  # In the order played: the speaker's own voice if it is needed, then one sound or two.
    text: str  # What is said; empty where the listener must make it out.
    words: tuple[str, ...]  # To choose among.


def present(voice: Voice, test: ListeningTest, trial: Trial) -> Presentation:
    item = test.items[trial.item]
    sounds = [(trial.item, trial.side)]
    if test.kind in PAIRED:
        sounds.append((trial.item, 1 - trial.side))
    if test.kind in WITH_REFERENCE:
        # Other words, so that voices are compared and an original is not known by being identical.
        sounds.insert(0, ((trial.item + 1) % len(test.items), REFERENCE))
    return Presentation(
        tuple(stimulus_path(voice, test, *sound) for sound in sounds),
        item.text if test.kind == "opinion" else "",
        tuple(item.options[option] for option in trial.options),
    )
