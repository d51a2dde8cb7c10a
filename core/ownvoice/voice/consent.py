"""Giving and withdrawing consent."""

import shutil
from collections.abc import Collection
from dataclasses import replace

from ownvoice.errors import VoiceError
from ownvoice.voice.agreement import Consent, Scope
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Manifest, Role, Take, timestamp


def give_consent(voice: Voice, role: Role, scope: Scope = "recording") -> None:
    def agreed(manifest: Manifest) -> Manifest:
        new = () if manifest.has_consent(role, scope) else (Consent(role, scope, timestamp()),)
        return replace(manifest, consents=(*manifest.consents, *new))

    voice.change(agreed)


def require_consent(manifest: Manifest, roles: Collection[Role]) -> None:
    for role in roles:
        if not manifest.has_consent(role):
            raise VoiceError(f"the {role} has not agreed to the use of their recordings: record their consent first")


def stop_learning(voice: Voice) -> None:
    """The takes that were learnt so far stay."""
    voice.change(lambda old: replace(old, consents=tuple(c for c in old.consents if c.scope != "learning")))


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
