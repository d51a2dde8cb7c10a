"""The settings that are kept inside a voice, and taking over those that were kept for it on this computer."""

from dataclasses import dataclass, fields, replace
from typing import Any

from ownvoice import Settings, Voice
from ownvoice.voice.documents import change_document, read_document
from ownvoice_app.shell.preferences import Access
from ownvoice_app.shell.remembered import Remembered, forget

SWITCH_FIELDS = ("switch", "step_switch", "acceptance_ms", "grace_ms", "scanning", "scan_ms")


@dataclass(frozen=True)
class AccessSettings:
    access: Access | None = None  # None until the voice is first opened in the window.


def access_fields(access: Access) -> dict[str, Any]:
    return {field.name: getattr(access, field.name) for field in fields(Access)}


def stored_access(voice: Voice) -> Access | None:
    return read_document(voice, AccessSettings).access


def store_access(voice: Voice, changes: dict[str, Any]) -> None:
    change_document(voice, AccessSettings, lambda old: AccessSettings(replace(old.access or Access(), **changes)))


def stored_settings(voice: Voice) -> Settings:
    outside = Remembered(_outside_name(voice), Settings)
    return outside.value if outside.path.exists() else read_document(voice, Settings)


def store_settings(voice: Voice, settings: Settings) -> None:
    if read_document(voice, Settings) != settings:
        change_document(voice, Settings, lambda _: settings)
    forget(_outside_name(voice))


def _outside_name(voice: Voice) -> str:
    """Where a voice of format 1 has its settings."""
    return f"voice-{voice.manifest.id}"
