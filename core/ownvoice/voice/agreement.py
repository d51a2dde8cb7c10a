"""What the manifest records of a person's consent."""

from dataclasses import dataclass
from typing import Literal

from ownvoice.voice.roles import Role

Scope = Literal["recording", "learning"]


@dataclass(frozen=True)
class Consent:
    role: Role
    scope: Scope
    given: str  # ISO 8601.
