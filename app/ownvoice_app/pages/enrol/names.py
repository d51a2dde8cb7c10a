"""What the window calls the library's parts and advice."""

from ownvoice.clinic.recording.checks import Advice
from ownvoice.clinic.recording.plan import Part
from ownvoice.translation import tr_later

PART_TITLES: dict[Part, str] = {
    "first words": tr_later("First words"),
    "sentences": tr_later("Sentences"),
    "phrases": tr_later("Phrases"),
    "second takes": tr_later("Second takes"),
    "more words": tr_later("More words"),
    "check set": tr_later("Check set"),
}
PART_REASONS: dict[Part, str] = {
    "first words": tr_later("These 50 words hold every sound, and are enough for a first voice."),
    "sentences": tr_later("The speaker alone reads short sentences, which teach the recogniser most."),
    "phrases": tr_later("What the speaker wants to say. Recording a phrase makes it easier to recognise."),
    "second takes": tr_later("The speaker says each phrase once more, so that it is recognised more surely."),
    "more words": tr_later("More examples of each sound. Words that fill a gap come first."),
    "check set": tr_later("Takes that the voice never learns from, so that they can test it fairly."),
}
ADVICE: dict[Advice, str] = {
    "silent": tr_later("No speech could be made out. Try again closer to the microphone, or somewhere quieter."),
    "clipped": tr_later("It was too loud for the microphone. Move it further away, or turn it down."),
    "noisy": tr_later("There is a lot of background noise. A quieter room or a closer microphone helps."),
    "cut off": tr_later("The start or the end may be cut off. Listen, and redo it if so."),
    "wrong word": tr_later("It does not sound like its text. Listen, and keep it if it is right."),
}
