"""The open voice's settings: how it sounds, and what it may do with phrases."""

from functools import partial

from ownvoice.translation import tr
from ownvoice.voice.consent import give_consent, stop_learning
from ownvoice.voice.manifest import Take
from ownvoice_app.pages.settings.form import Form, off_or_on, percent
from ownvoice_app.shell.models import offer_models, phrase_problem
from ownvoice_app.shell.session import Session
from ownvoice_app.widgets import Button, Choice, Label

_TEMPOS = (0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.35, 1.5, 1.75, 2.0)


class SoundForm(Form):
    def __init__(self, session: Session) -> None:
        super().__init__(tr("How the voice sounds"), lambda: session.settings, session.change_settings)
        self.choice("timbre", tr("Whose voice"), "", {"own": tr("My own"), "helper": tr("The helper's")})
        note = tr("Higher replaces more consonants in My words.")
        self.stepper("strength", tr("Strength"), note, [step / 10 for step in range(11)], _share)
        self.stepper("tempo", tr("Tempo"), "", _TEMPOS, _share)
        self.choice("longest_pause", tr("Pauses"), "", {None: tr("As spoken"), 0.6: tr("Shorter"), 0.3: tr("Shortest")})
        self.switch("denoise", tr("Remove background noise"), "")


class PhrasesForm(Form):
    def __init__(self, session: Session) -> None:
        super().__init__(tr("My phrases"), lambda: session.settings, session.change_settings)
        self._session = session
        self._problem = Label(kind="warning")
        self.body.addWidget(self._problem)
        get = Button(tr("Get the speech models"), partial(offer_models, session))
        self._models = self.add(tr("Speech models"), tr("They recognise your phrases, on this computer."), get)
        note = tr("Speaks a phrase unasked when the match is sure, unless it is marked “always ask”.")
        self._hands_free = self.switch("hands_free", tr("Hands-free"), note)
        self.learning = Choice(tr("Learn from my choices"), off_or_on(), False, self._agree)
        note = tr("Keeps the recording of each phrase that you pick. Otherwise nothing you say is stored.")
        self.add(tr("Learn from my choices"), note, self.learning)
        self._forget = Button("", self._ask_to_forget, icon="delete")
        self._learnt_line = self.add(tr("Learnt takes"), "", self._forget)
        session.converter_changed.connect(self.refresh)
        session.voice_edited.connect(self.refresh)
        session.building_changed.connect(self.refresh)

    def refresh(self) -> None:
        super().refresh()
        session, converter = self._session, self._session.converter
        problem = phrase_problem(session)
        cautious = bool(converter and not problem and session.settings.hands_free and not converter.hands_free_ready)
        self._problem.setText(
            tr("Hands-free will always ask until more phrases are recorded.") if cautious else problem
        )
        self._problem.setVisible(bool(self._problem.text()))
        self._models.setVisible(bool(problem))
        self._hands_free.setVisible(not problem)
        self.learning.set_value(bool(session.voice and session.voice.manifest.has_consent("speaker", "learning")))
        self._forget.setText(tr("Delete them ({count})").format(count=len(self._learnt)))
        self._learnt_line.setVisible(bool(self._learnt))

    @property
    def _learnt(self) -> list[Take]:
        voice = self._session.voice
        return [take for take in voice.manifest.takes if take.purpose == "learnt"] if voice else []

    def _agree(self, agreed: bool) -> None:
        if voice := self._session.voice:
            job = self._session.run(
                lambda _: give_consent(voice, "speaker", "learning") if agreed else stop_learning(voice)
            )
            job.ended.connect(self._session.voice_edited)

    def _ask_to_forget(self) -> None:
        detail = tr("The takes from enrolment stay. This cannot be undone.")
        self._session.ask(tr("Delete the learnt takes?"), detail, (tr("Delete"), self._forget_learnt), danger=True)

    def _forget_learnt(self) -> None:
        if voice := self._session.voice:
            takes = self._learnt
            if self._session.building:
                self._session.building.cancel()
            self._session.build(first=lambda _: voice.remove_takes(takes))


def _share(value: float) -> str:
    return percent(100 * value)
