"""A real converter whose recogniser's answers are given, so that a test can meet each kind of answer."""

from dataclasses import replace

from ownvoice.recognition.hypothesis import Hypothesis, Recognition

CHOICES = ("I would like some water", "I want to go outside", "I am in pain")
LATER_CHOICES = ("I need help", "I would like some tea", "I want my coat")


class Scripted:
    has_models = True

    def __init__(self, converter, candidates=CHOICES, *, sure=True, is_speaker=True):
        self.converter, self.candidates, self.sure, self.is_speaker = converter, candidates, sure, is_speaker

    def __getattr__(self, name):
        return getattr(self.converter, name)

    def start(self, rate):
        live = self.converter.start(rate)
        finish = live.finish
        live.finish = lambda: self._answered(finish())
        return live

    def convert(self, *recording):
        return self._answered(self.converter.convert(*recording))

    def complete(self, start, heard=None, wrong=()):
        return tuple(text for text in CHOICES + LATER_CHOICES if text.lower().startswith(start.lower()))[:3]

    def _answered(self, result):
        hypotheses = tuple(Hypothesis(text, (), 0.5) for text in self.candidates)
        result = replace(result, recognition=Recognition(hypotheses, self.sure, self.sure), is_speaker=self.is_speaker)
        return self.converter.say(self.candidates[0], result) if self.settings.hands_free and self.sure else result
