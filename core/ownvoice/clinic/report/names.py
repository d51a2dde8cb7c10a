"""What the library's values are called."""

from ownvoice.clinic.listening.records import ListeningTest
from ownvoice.talk.ways import WAY_NAMES
from ownvoice.translation import tr, tr_later
from ownvoice.voice.agreement import Consent
from ownvoice.voice.consent import missing_consents
from ownvoice.voice.manifest import Manifest

KINDS = {
    "typed": tr_later("Words, typed"),
    "chosen": tr_later("Words, chosen"),
    "opinion": tr_later("Opinion scores"),
    "similarity": tr_later("Similarity (XAB)"),
    "preference": tr_later("Naturalness preference"),
}
PURPOSES = {
    "typed": tr_later(
        "Listeners hear each take once and type what they heard. The strictest test of being understood."
    ),
    "chosen": tr_later("Listeners hear each take once and pick its word from four similar ones. Suits severe speech."),
    "opinion": tr_later("Listeners rate intelligibility, consonant clarity, naturalness and likeness from 1 to 5."),
    "similarity": tr_later("Listeners hear the speaker, then two versions, and pick the one more like the speaker."),
    "preference": tr_later("Listeners hear two versions and pick the more natural one."),
}
CONDITIONS = {
    "original": tr_later("Unaided"),
    "input": tr_later("Unaided"),
    "auto": WAY_NAMES["phrases"],
    "selective": WAY_NAMES["words"],
    "exemplar": tr_later("Exemplar method"),
    "bases": tr_later("Bases method"),
    "gmm": tr_later("GMM method"),
}
MEASURES = {
    "words": tr_later("Words understood"),
    "intelligibility": tr_later("Intelligibility"),
    "clarity": tr_later("Consonant clarity"),
    "naturalness": tr_later("Naturalness"),
    "likeness": tr_later("Likeness to the speaker"),
    "similarity": tr_later("Picked as more like the speaker"),
    "preference": tr_later("Picked as more natural"),
}
PEOPLE = {"speaker": tr_later("Speaker"), "helper": tr_later("Helper")}
POSITIONS = {
    "initial": tr_later("Start of a word"),
    "medial": tr_later("Middle of a word"),
    "final": tr_later("End of a word"),
}
SCOPES = {
    "recording": tr_later("Being recorded"),
    "learning": tr_later("Learning from conversation"),
    "sharing": tr_later("Sending recordings to outside listeners"),
}
METHODS = {
    "signed": tr_later("Signed"),
    "spoken": tr_later("Said aloud"),
    "gesture": tr_later("By gesture or with an aid"),
}
# Progress and errors are reported in English, and the window passes them to `tr`.
STAGES = (
    tr_later("Preparing the sounds"),
    tr_later("Comparing methods"),
    tr_later("Drawing examples"),
)
PROBLEMS = (
    tr_later("The voice has too few takes for a test: record more words first."),
    tr_later("The listener needs a name or a code."),
    tr_later("This test already has a listener of that name."),
    tr_later("This listener has met all these words in other tests: ask someone else."),
    tr_later("This listener must first finish their test of words, which this one would give away."),
    tr_later("That listener is no longer in this test."),
    tr_later("Takes that this test was made from have been deleted: make a new test."),
    tr_later("Testing recognition needs the speech models, which are not installed."),
    tr_later("The answers do not fit this test's questions."),
    tr_later("That is not the file of answers that a listening test saves."),
    tr_later("Those answers need a newer Ownvoice."),
    tr_later("Those answers are to a test that this voice does not have."),
    tr_later("Those answers differ from the earlier ones: each listener needs their own file."),
    tr_later("Consent to sending recordings to outside listeners is not recorded."),
    tr_later("Consent by gesture or with an aid needs the name of a witness or a proxy."),
    tr_later("The date of consent must be written as year-month-day, and cannot be in the future."),
    tr_later("Another program is changing this voice's listening tests."),
)


def condition_names(test: ListeningTest) -> list[str]:
    return [tr(CONDITIONS[condition]) for condition in test.conditions]


def title_of(test: ListeningTest) -> str:
    first, second = condition_names(test)
    return tr("{kind}: {first} against {second}").format(kind=tr(KINDS[test.kind]), first=first, second=second)


def describe_consent(consent: Consent, *, named: bool = True) -> str:
    """Who gave it, when and how."""
    parts = [consent.name if named else "", consent.given[:10], tr(METHODS[consent.method]) if consent.method else ""]
    for form, name in ((tr("proxy: {name}"), consent.proxy), (tr("witness: {name}"), consent.witness)):
        parts.append(name and form.format(name=name if named else tr("Name left out")))
    if consent.method == "spoken" and not (consent.witness or consent.proxy):
        parts.append(tr("no witness"))
    return " · ".join(filter(None, parts))


def consent_warning(manifest: Manifest) -> str:
    """Nothing if everyone who has been recorded has agreed."""
    warnings = {
        "speaker": tr("No consent is recorded for the speaker."),
        "helper": tr("No consent is recorded for the helper."),
    }
    return " ".join(warnings[role] for role in missing_consents(manifest))
