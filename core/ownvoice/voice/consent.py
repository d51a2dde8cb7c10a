"""Giving and withdrawing consent."""

import shutil
from collections.abc import Collection
from dataclasses import replace
from datetime import date, datetime

from ownvoice.errors import VoiceError
from ownvoice.voice.agreement import Consent, Scope
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import ROLES, Manifest, Role, Take, timestamp

MAX_NAME_LENGTH = 80  # A line of the report.


def give_consent(voice: Voice, role: Role, scope: Scope = "recording") -> None:
    """With no particulars. A consent that is already recorded stays as it is."""
    if not voice.manifest.has_consent(role, scope):
        record_consents(voice, [Consent(role, scope, timestamp())])


def record_consents(voice: Voice, consents: Collection[Consent]) -> None:
    """All or none. Each replaces that person's earlier record of the same scope."""
    for consent in consents:
        check_consent(consent)
    _change(voice, {(consent.role, consent.scope) for consent in consents}, consents)


def check_consent(consent: Consent) -> None:
    try:
        day = datetime.fromisoformat(consent.given).date()
    except ValueError:
        day = date.max
    if day > date.today() or not consent.given.startswith(day.isoformat()):
        raise VoiceError("the date of consent must be written as year-month-day, and cannot be in the future")
    if consent.method == "gesture" and not (consent.witness or consent.proxy):
        raise VoiceError("consent by gesture or with an aid needs the name of a witness or a proxy")
    if max(map(len, (consent.name, consent.witness, consent.proxy))) > MAX_NAME_LENGTH:
        raise VoiceError(f"a name can have at most {MAX_NAME_LENGTH} characters")


def missing_consents(manifest: Manifest, scope: Scope = "recording") -> list[Role]:
    """The real people who have takes in the voice and no consent on record."""
    recorded = {take.role for take in manifest.takes if not take.synthetic}
    return [role for role in ROLES if role in recorded and not manifest.has_consent(role, scope)]


def require_consent(manifest: Manifest, roles: Collection[Role]) -> None:
    for role in roles:
        if not manifest.has_consent(role):
            raise VoiceError(f"the {role} has not agreed to the use of their recordings: record their consent first")


def stop_learning(voice: Voice) -> None:
    """The takes that were learnt so far stay."""
    _change(voice, {("speaker", "learning")})


def stop_sharing(voice: Voice, role: Role) -> None:
    _change(voice, {(role, "sharing")})


def withdraw_consent(voice: Voice, role: Role) -> None:
    """Delete one person's takes, all that was computed from them, and the listening tests, which describe them.

    The other person's takes stay.
    """
    voice.change(
        lambda manifest: replace(
            manifest,
            consents=tuple(consent for consent in manifest.consents if consent.role != role),
            skipped=tuple(prompt for prompt in manifest.skipped if prompt.role != role),
        )
    )
    if voice.listening.exists():
        shutil.rmtree(voice.listening)
    voice.remove_takes(own_takes(voice.manifest, role))


def own_takes(manifest: Manifest, role: Role) -> list[Take]:
    """A synthetic take that stands in for the helper is not the helper's."""
    return [take for take in manifest.takes if take.role == role and not (take.synthetic and role == "helper")]


def _change(voice: Voice, ended: Collection[tuple[Role, Scope]], begun: Collection[Consent] = ()) -> None:
    def changed(manifest: Manifest) -> Manifest:
        kept = (consent for consent in manifest.consents if (consent.role, consent.scope) not in ended)
        return replace(manifest, consents=(*kept, *begun))

    voice.change(changed)
