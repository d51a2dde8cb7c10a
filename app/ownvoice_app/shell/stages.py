"""The stages that the library reports as it works, and its phoneme categories, named here to be translated."""

from ownvoice.translation import tr_later

STAGES = (
    tr_later("Adapting the recogniser"),
    tr_later("Aligning pairs"),
    tr_later("Analysing takes"),
    tr_later("Built"),
    tr_later("Calibrating"),
    tr_later("Checking recordings"),
    tr_later("Comparing the two voices"),
    tr_later("Downloading facebook/wav2vec2-base-960h (MB)"),
    tr_later("Downloading openai/whisper-base (MB)"),
    tr_later("Finding pitch ranges"),
    tr_later("Fitting the mixture"),
    tr_later("Learning source bases"),
    tr_later("Learning target bases"),
    tr_later("Listening to takes"),
    tr_later("Looking for the models"),
    tr_later("Preparing the models"),
    tr_later("Preparing the recogniser"),
    tr_later("Reading the takes"),
    tr_later("Reading typed phrases"),
    tr_later("Storing takes"),
    tr_later("Testing the adapter"),
    tr_later("Testing the recogniser"),
)
CATEGORIES = (
    tr_later("high front vowels"),
    tr_later("mid front vowels"),
    tr_later("central vowels"),
    tr_later("low vowels"),
    tr_later("back vowels"),
    tr_later("plosives"),
    tr_later("fricatives"),
    tr_later("nasals"),
    tr_later("semivowels"),
    tr_later("liquids"),
)
