"""What `evaluation` measures, as the plain values that `clinic` takes: in the library neither knows the other."""

from ownvoice import Voice
from ownvoice.clinic.recognised import Case, Recognised
from ownvoice.clinic.report.machine import MethodScore
from ownvoice.evaluation.comparison import compare_methods
from ownvoice.evaluation.recognition import recognition_accuracy
from ownvoice.progress import Progress

_FEWEST_TEXTS = 3  # One to test, and a dictionary of the rest.


def measure_recognition(voice: Voice, progress: Progress) -> Recognised:
    if not (found := recognition_accuracy(voice, progress)):
        return Recognised()
    takes, language = {take.id: take for take in voice.manifest.takes}, voice.manifest.language
    cases = tuple(
        Case(takes[one.take], language, one.stock, one.candidates, one.certain, one.unlisted.candidates)
        for one in found.cases
    )
    gain = None if found.error_with_double is None else found.error - found.error_with_double
    return Recognised(cases, found.adapted, found.speech_seconds, gain)


def method_scores(voice: Voice, progress: Progress) -> list[MethodScore]:
    if len({pair.speaker.text for pair in voice.manifest.pairs()}) < _FEWEST_TEXTS:
        return []
    comparison = compare_methods(voice, progress=progress)
    return [MethodScore(takes=comparison.takes, **vars(score)) for score in comparison.scores]
