"""All that a listener reads, in the window and in an exported test."""

from ownvoice.clinic.listening.records import Kind, ListeningTest
from ownvoice.clinic.listening.remote import Question, Script
from ownvoice.translation import tr


def script_for(test: ListeningTest, language: str) -> Script:
    """`language` is the window's."""
    introduction, sounds, questions = _parts(test.kind)
    if test.kind == "typed" and test.language == "ja":
        questions = [Question(tr("Type what you heard, in kana. Leave it empty if you could not tell."), ())]
    labels = {
        "title": tr("Listening test"),
        "volume": tr("Use headphones in a quiet room. Set a comfortable volume now, and then leave it alone."),
        "private": tr("This file holds a person's voice. Do not pass it on, and delete it when you have finished."),
        "level": tr("Play a sound to set the volume"),
        "start": tr("Start"),
        "resume": tr("Carry on"),
        "place": tr("{number} of {total}"),
        "once": tr("It plays only once."),
        "listen": tr("Listen to each sound to its end, as often as you like."),
        "interrupted": tr("This one has already been played. Answer from memory, or skip it."),
        "silent": tr("The sound would not play. Check your headphones, or try another browser."),
        "next": tr("Next"),
        "skip": tr("Skip"),
        "pause": tr("Take a break"),
        "thanks": tr("That was the last one. Thank you."),
        "send": tr("Save your answers, and send that file to the person who gave you this test."),
        "save": tr("Save my answers"),
    }
    return Script(language, introduction, tuple(sounds), tuple(questions), labels)


def _parts(kind: Kind) -> tuple[str, list[str], list[Question]]:
    speaker, pair = tr("The speaker"), [tr("Sound A"), tr("Sound B")]
    match kind:
        case "typed":
            introduction = tr("You will hear words or short sentences, each only once. Type what you hear, or guess.")
            return (
                introduction,
                [tr("Play")],
                [Question(tr("Type what you heard. Leave it empty if you could not tell."), ())],
            )
        case "chosen":
            introduction = tr(
                "You will hear words or short sentences, each only once. Then pick the word that you heard."
            )
            return introduction, [tr("Play")], [Question(tr("Which word did you hear? Guess if you are not sure."), ())]
        case "opinion":
            points = (tr("1 Bad"), tr("2 Poor"), tr("3 Fair"), tr("4 Good"), tr("5 Excellent"))
            prompts = (
                tr("How easy is it to understand?"),
                tr("How clear are the consonants?"),
                tr("How natural does it sound?"),
                tr("How like the speaker's voice is it?"),
            )
            introduction = tr("You will hear the speaker's own voice, then a sound with other words. Rate that sound.")
            return introduction, [speaker, tr("The sound to rate")], [Question(prompt, points) for prompt in prompts]
        case "similarity":
            introduction = tr(
                "You will hear the speaker's own voice, then two sounds. Judge the voice, not its clarity."
            )
            return introduction, [speaker, *pair], [Question(tr("Which is more like the speaker's voice?"), ("A", "B"))]
        case "preference":
            introduction = tr("You will hear the same words twice. Pick the more natural sound, even if it is close.")
            return introduction, pair, [Question(tr("Which sounds more natural?"), ("A", "B"))]
