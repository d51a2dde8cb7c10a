"""One session at the microphone: saving, redoing, skipping and undoing."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace
from time import monotonic

from ownvoice.arrays import Floats
from ownvoice.clinic.recording.checks import Advice, TakeChecker
from ownvoice.clinic.recording.plan import Part, Plan
from ownvoice.enrolment.verification import keep_take, with_excluded
from ownvoice.errors import AudioError
from ownvoice.text.coverage import phonemes_in
from ownvoice.text.identity import text_key
from ownvoice.voice.consent import require_consent
from ownvoice.voice.folder import NewTake, Voice
from ownvoice.voice.manifest import Corrections, Entry, Manifest, Prompt, Role, Take

BREAK_MINUTES = 10  # Well inside the 20 to 30 that voice banking advises, since disordered speech tires sooner.
_REST_MINUTES = 3  # This long with no take was a break.
_STRAY_TAKES = 3  # Fewer would pause on false alarms; more would store more of a chat.
# About half of an ordinary phoneme for the helper, and a whole one for the speaker, who is seldom quicker.
_FASTEST_PHONEME_SECONDS = {"helper": 0.04, "speaker": 0.08}


@dataclass(frozen=True)
class Attempt:
    """Something that was done about a prompt, and what undoing it takes."""

    prompt: Prompt
    take: Take | None = None  # None for a skip.
    advice: tuple[Advice, ...] = ()
    replaced: tuple[NewTake, ...] = ()
    corrections: Corrections = field(default_factory=Corrections)  # As they were, for the replaced takes.


class RecordingSession:
    """Its methods write to disk, so call them from a worker, one at a time. `prompt` is None once all is done."""

    def __init__(
        self,
        voice: Voice,
        part: Part,
        roles: Collection[Role],
        clock: Callable[[], float] = monotonic,
    ) -> None:
        self.voice, self.part, self.roles = voice, part, roles
        self.history: list[Attempt] = []
        self._checker = TakeChecker(voice)
        self._clock = clock
        self._rested = self._last_take = clock()
        self._undone: tuple[Attempt, NewTake] | None = None
        self._move_on()

    @property
    def last(self) -> Attempt | None:
        return self.history[-1] if self.history else None

    @property
    def can_put_back(self) -> bool:
        return self._undone is not None

    @property
    def cue(self) -> Take | None:
        """The helper's take of what the speaker is to say."""
        entry = self.prompt and self.prompt.role == "speaker" and self.voice.manifest.entry(self.prompt.text)
        return self.voice.manifest.helper_takes().get(entry.text) if entry else None

    @property
    def least_seconds(self) -> float:
        """Less speech than this is probably only the start of the prompt."""
        if not self.prompt:
            return 0.0
        phonemes = phonemes_in(self.prompt.text, self.voice.manifest.language)
        return len(phonemes) * _FASTEST_PHONEME_SECONDS[self.prompt.role]

    def save(self, samples: Floats, rate: int, *, interrupted: bool = False) -> Attempt:
        """Store a take of the prompt, and only then check it.

        One that is silent, was `interrupted` in mid-speech, or is the helper's and seems to be of another text, is kept
        but replaces nothing, and the prompt stays.
        """
        prompt = self._current()
        new = NewTake.from_samples(prompt.text, prompt.role, samples, rate, prompt.purpose)
        return self._store(prompt, new, interrupted=interrupted)

    def skip(self) -> None:
        prompt = self._current()
        self.voice.change(lambda manifest: replace(manifest, skipped=(*manifest.skipped, prompt)))
        self._undone = None
        self.history.append(Attempt(prompt))
        self._move_on()

    def redo(self) -> None:
        """Ask for the last take again. It stays until the new one is safely stored."""
        if self.last and self.last.take:
            ask_again(self.voice, [self.last.take])
            self._move_on(self.last.prompt)

    def keep(self) -> None:
        """The last take is of its prompt, whatever the check said."""
        if (last := self.last) and last.take and "wrong word" in last.advice:
            keep_take(self.voice, last.take)
            advice = tuple(one for one in last.advice if one != "wrong word")
            self.history[-1] = replace(last, advice=advice, replaced=last.replaced + self._replace_by(last.take))
            self._move_on()

    def undo(self) -> None:
        """Take back the last take or skip, and return to its prompt. A take that it replaced comes back."""
        if not (attempt := self.last):
            return
        self._undone = None
        if attempt.take:
            removed = self._copy(attempt.take)
            restored = self.voice.add(attempt.replaced)
            self.voice.change(lambda manifest: _corrected_as(manifest, restored, attempt.corrections))
            ask_again(self.voice, restored)
            self.voice.remove_takes([attempt.take])
            self._undone = (attempt, removed) if removed else None
        else:
            offer_again(self.voice, [attempt.prompt])
        self.history.pop()
        self._move_on(attempt.prompt)

    def put_back(self) -> None:
        """Restore the take that `undo` has just removed, for a press that was an accident."""
        if undone := self._undone:
            self._store(undone[0].prompt, undone[1])

    @property
    def astray(self) -> bool:
        """Whether the last few takes all seem to be something other than their prompts, such as talk in the room."""
        recent = self.history[-_STRAY_TAKES:]
        return len(recent) == _STRAY_TAKES and all({"silent", "wrong word"} & set(attempt.advice) for attempt in recent)

    def break_due(self) -> bool:
        """True once for every `BREAK_MINUTES` of recording without a rest."""
        due = self._last_take - self._rested >= BREAK_MINUTES * 60
        if due:
            self._rested = self._last_take
        return due

    def _store(self, prompt: Prompt, new: NewTake, *, interrupted: bool = False) -> Attempt:
        # A take may wait to be saved until after its consent is withdrawn.
        require_consent(Voice.open(self.voice.path).manifest, [prompt.role])
        [take] = self.voice.add([new], [Entry(prompt.text, phrase=False)])  # A phrase is on the list already.
        self._undone = None
        self._note_time()
        advice = tuple(self._checker.check(take))
        spoilt = "silent" in advice or (interrupted and "cut off" in advice)
        spoilt |= take.role == "helper" and "wrong word" in advice  # It would be spoken as the prompt.
        if spoilt:
            reject_take(self.voice, take)  # Or it would displace a good take.
        corrections = self.voice.manifest.corrections
        attempt = Attempt(prompt, take, advice, () if spoilt else self._replace_by(take), corrections)
        self.history.append(attempt)
        self._move_on(prompt if spoilt else None)
        return attempt

    def _replace_by(self, new: Take) -> tuple[NewTake, ...]:
        manifest = self.voice.manifest
        same = [take for take in manifest.takes if _prompt_key(take) == _prompt_key(new)]
        old = [take for take in same if take.id in manifest.to_redo and take.id != new.id]
        copies = tuple(filter(None, map(self._copy, old)))
        if old:
            self.voice.remove_takes(old)
        self.voice.change(lambda now: replace(now, to_redo=tuple(take for take in now.to_redo if take != new.id)))
        return copies

    def _copy(self, take: Take) -> NewTake | None:
        path = self.voice.take_path(take)
        if not path.is_file():
            return None
        return NewTake(take.text, take.role, path.read_bytes(), path.suffix, take.purpose, take.synthetic)

    def _current(self) -> Prompt:
        if not self.prompt:
            raise AudioError("there is nothing left to record")
        return self.prompt

    def _move_on(self, to: Prompt | None = None) -> None:
        self.plan = Plan(self.voice.manifest)
        self.prompt: Prompt | None = to or next(iter(self.plan.pending(self.part, self.roles)), None)

    def _note_time(self) -> None:
        now = self._clock()
        if now - self._last_take >= _REST_MINUTES * 60:
            self._rested = now
        self._last_take = now


def ask_again(voice: Voice, takes: Collection[Take]) -> None:
    """Put the takes' prompts back among those to record."""

    def marked(manifest: Manifest) -> Manifest:
        return replace(manifest, to_redo=tuple(dict.fromkeys([*manifest.to_redo, *(take.id for take in takes)])))

    voice.change(marked)


def reject_take(voice: Voice, take: Take) -> None:
    """Stop using a take, and ask for another in its place."""
    ask_again(voice, [take])
    voice.change(lambda manifest: with_excluded(manifest, [take], True))


def offer_again(voice: Voice, prompts: Collection[Prompt]) -> None:
    """Forget that the prompts were skipped."""
    voice.change(lambda manifest: replace(manifest, skipped=tuple(p for p in manifest.skipped if p not in prompts)))


def _corrected_as(manifest: Manifest, takes: Collection[Take], before: Corrections) -> Manifest:
    """A silent or wrong take that comes back must not come back into use."""
    manifest = with_excluded(manifest, [take for take in takes if take.id in before.excluded], True)
    labels = {take.id: before.labels[take.id] for take in takes if take.id in before.labels}
    return replace(manifest, corrections=replace(manifest.corrections, labels=manifest.corrections.labels | labels))


def _prompt_key(take: Take) -> tuple[str, str, str]:
    return text_key(take.text), take.role, take.purpose
