"""The open voice's settings: how it sounds, and what it may do with phrases."""

from functools import partial

from ownvoice import Result
from ownvoice.synthesis.clarity import store_clarity, stored_clarity
from ownvoice.text.wordlists import sentence_list
from ownvoice.translation import tr
from ownvoice.voice.consent import give_consent, stop_learning
from ownvoice.voice.documents import read_document
from ownvoice.voice.history import History, start_keeping, stop_keeping
from ownvoice.voice.manifest import Take
from ownvoice_app.pages.settings.form import Form, off_or_on, percent
from ownvoice_app.shell.models import offer_models, phrase_problem
from ownvoice_app.shell.preferences import MOST_VOLUME_DB
from ownvoice_app.shell.scanning import usable
from ownvoice_app.shell.session import Session
from ownvoice_app.shell.worker import Worker
from ownvoice_app.widgets import Button, Choice, Label, Slider, Stepper

_TEMPOS = (0.7, 0.8, 0.9, 1.0, 1.1, 1.2, 1.35, 1.5, 1.75, 2.0)


class SoundForm(Form):
    def __init__(self, session: Session) -> None:
        super().__init__(tr("How the voice sounds"), lambda: session.settings, session.change_settings)
        self._session = session
        self._sampler = Worker(self)
        self._sampler.failed.connect(session.complain)
        self.clarity = Slider(tr("Likeness or clarity"), (tr("More like me"), tr("Clearer")), self._set_clarity)
        self.add(tr("Likeness or clarity"), tr("For picked and typed texts. You hear each change."), self.clarity)
        volumes = range(-MOST_VOLUME_DB, MOST_VOLUME_DB + 1, 3)
        self._volume = Stepper(tr("Volume"), volumes, 0, "{} dB".format, self._set_volume)
        self.add(tr("Volume"), tr("Peaks are held down, so it never clips."), self._volume)
        self.choice("timbre", tr("Whose voice"), "", {"own": tr("My own"), "helper": tr("The helper's")})
        note = tr("Higher replaces more consonants in My words.")
        self.stepper("strength", tr("Strength"), note, [step / 10 for step in range(11)], _share)
        self.stepper("tempo", tr("Tempo"), "", _TEMPOS, _share)
        self.choice("longest_pause", tr("Pauses"), "", {None: tr("As spoken"), 0.6: tr("Shorter"), 0.3: tr("Shortest")})
        self.switch("denoise", tr("Remove background noise"), "")

    def refresh(self) -> None:
        super().refresh()
        self._volume.set_value(self._session.preferences.value.volume_db)
        if voice := self._session.voice:
            self._session.storing.do(partial(stored_clarity, voice), self._show_clarity)

    def _show_clarity(self, clarity: float) -> None:
        if usable(self):
            self.clarity.set_value(clarity)

    def _set_clarity(self, clarity: float) -> None:
        if voice := self._session.voice:
            self._session.storing.do(partial(store_clarity, voice, clarity), lambda _: self._play_sample())

    def _set_volume(self, decibels: int) -> None:
        self._session.preferences.change(volume_db=decibels)
        self._play_sample()

    def _play_sample(self) -> None:
        """The last sentence that was picked, since an utterance shows the difference best, or else a neutral one."""
        session, last = self._session, self._session.result
        if usable(self) and (converter := session.converter or session.words_converter):
            text = last.said if last and last.said else sentence_list(converter.voice.manifest.language)[0]
            self._sampler.drop()
            self._sampler.do(partial(converter.say, text, last if last and last.said else None), self._play)

    def _play(self, sample: Result) -> None:
        if usable(self):
            self._session.speak(sample.samples[sample.spoken], sample.rate)


class PhrasesForm(Form):
    def __init__(self, session: Session) -> None:
        super().__init__(tr("My phrases"), lambda: session.settings, session.change_settings)
        self._session = session
        self._problem = Label(kind="warning")
        self.body.addWidget(self._problem)
        get = Button(tr("Get the speech models"), partial(offer_models, session))
        self._models = self.add(tr("Speech models"), tr("They recognise your speech, on this computer."), get)
        note = tr("Speaks unasked when it is certain, unless the phrase is marked “always ask”.")
        self._hands_free = self.switch("hands_free", tr("Hands-free"), note)
        self.learning = Choice(tr("Learn from my choices"), off_or_on(), False, self._agree)
        note = tr("Keeps the recording of each sentence that you pick or repair, to recognise you better.")
        self.add(tr("Learn from my choices"), note, self.learning)
        self._forget = Button("", self._ask_to_forget, icon="delete")
        self._learnt_line = self.add(tr("Learnt takes"), "", self._forget)
        self._adapt = Choice(tr("Adapt by itself"), off_or_on(), True, self._set_adapting)
        self.add(tr("Adapt by itself"), tr("Trains on new takes in the background. It uses the battery."), self._adapt)
        self.keeping = Choice(tr("Keep the conversation"), off_or_on(), False, self._ask_to_keep)
        note = tr("Keeps what you say as text, for Recent and for prediction. Otherwise it goes when Ownvoice closes.")
        self.add(tr("Keep the conversation"), note, self.keeping)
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
        self._adapt.set_value(session.preferences.value.adapt)
        if voice := session.voice:
            session.run(lambda _: read_document(voice, History).keep, self.keeping.set_value, owner=self)

    def _set_adapting(self, on: bool) -> None:
        self._session.preferences.change(adapt=on)
        if on:
            self._session.adapt()
        elif self._session.adapting:
            self._session.adapting.cancel()

    def _ask_to_keep(self, keep: bool) -> None:
        session, voice = self._session, self._session.voice

        def delete() -> None:
            session.edit_phrases(stop_keeping)

        if voice and keep:
            session.edit_phrases(partial(start_keeping, so_far=session.said_so_far()))
        elif voice and read_document(voice, History).keep:
            self.keeping.set_value(True)
            detail = tr("The sentences that were kept are deleted. This cannot be undone.")
            session.ask(tr("Stop keeping the conversation?"), detail, (tr("Delete"), delete), danger=True)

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
