"""Making corrections, and taking them back."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from ownvoice.clinic.inspection.tiers import Tier, spoken_labels
from ownvoice.errors import OwnvoiceError
from ownvoice.text.language import Language, load_language
from ownvoice.translation import tr
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Corrections, Manifest, Take


class InspectionError(OwnvoiceError):
    """A correction or an exchange of files that is refused."""


Edit = Callable[[Corrections], Corrections]


@dataclass(frozen=True)
class Change:
    """Each edit sets one thing, so undoing it keeps whatever else has changed in the voice since."""

    take: Take | None
    forward: Edit
    back: Edit


class Corrector:
    """Every correction is in the voice's manifest when its method returns, so every later build respects it."""

    def __init__(self, voice: Voice) -> None:
        self.voice = voice
        self._language = load_language(voice.manifest.language)
        self._done: list[Change] = []
        self._undone: list[Change] = []

    @property
    def can_undo(self) -> bool:
        return bool(self._done)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    def set_labels(self, take: Take, tier: Tier | None) -> None:
        """None returns to the labels that Ownvoice finds."""
        if tier is not None:
            check_labels(tier, self._language)
        before = self.voice.manifest.corrections.labels.get(take.id)
        self._do(Change(take, partial(_labelled, take, tier), partial(_labelled, take, before)))

    def set_excluded(self, take: Take, excluded: bool) -> None:
        self._do(Change(take, partial(_excluding, take, excluded), partial(_excluding, take, not excluded)))

    def set_replaced(self, category: str, replaced: bool) -> None:
        if category not in replaceable(self._language):
            raise InspectionError(tr("“{category}” is not a category of consonants.").format(category=category))
        self._do(Change(None, partial(_keeping, category, not replaced), partial(_keeping, category, replaced)))

    def undo(self) -> Change | None:
        return self._move(self._done, self._undone, lambda change: change.back)

    def redo(self) -> Change | None:
        return self._move(self._undone, self._done, lambda change: change.forward)

    def _do(self, change: Change) -> None:
        if self._apply(change.take, change.forward):
            self._done.append(change)
            self._undone.clear()

    def _move(self, source: list[Change], target: list[Change], edit: Callable[[Change], Edit]) -> Change | None:
        """Changes that no longer change anything, such as those of a deleted take, are passed over."""
        while source:
            changed = self._apply(source[-1].take, edit(source[-1]))
            change = source.pop()
            if changed:
                target.append(change)
                return change
        return None

    def _apply(self, take: Take | None, edit: Edit) -> bool:
        changed = False

        def corrected(manifest: Manifest) -> Manifest:
            nonlocal changed
            if take and all(other.id != take.id for other in manifest.takes):
                return manifest
            after = replace(manifest, corrections=edit(manifest.corrections))
            if manifest.pairs() and not after.pairs():
                raise InspectionError(tr("This is the only pair in use, and a voice needs at least one."))
            changed = after != manifest
            return after

        self.voice.change(corrected)
        return changed


def replaceable(language: Language) -> list[str]:
    return [name for name, consonant in zip(language.categories, language.is_consonant, strict=True) if consonant]


def check_labels(tier: Tier, language: Language) -> None:
    for label in tier:
        if label.phoneme not in language.phonemes:
            raise InspectionError(
                tr("“{label}” at {time} s is not one of this voice's phonemes: {phonemes}.").format(
                    label=label.phoneme[:20],
                    time=f"{label.start:.2f}",
                    phonemes=" ".join(language.ipa[name] for name in language.phonemes[1:]),
                )
            )
    if not spoken_labels(tier):
        raise InspectionError(tr("A take needs at least one phoneme. To leave it out, exclude its pair."))


def _labelled(take: Take, tier: Tier | None, corrections: Corrections) -> Corrections:
    others = {name: labels for name, labels in corrections.labels.items() if name != take.id}
    return replace(corrections, labels=others | ({take.id: tier} if tier else {}))


def _excluding(take: Take, excluded: bool, corrections: Corrections) -> Corrections:
    return replace(corrections, excluded=_holding(corrections.excluded, take.id, excluded))


def _keeping(category: str, kept: bool, corrections: Corrections) -> Corrections:
    return replace(corrections, kept_categories=_holding(corrections.kept_categories, category, kept))


def _holding(names: tuple[str, ...], name: str, held: bool) -> tuple[str, ...]:
    return tuple(dict.fromkeys((*names, name))) if held else tuple(other for other in names if other != name)
