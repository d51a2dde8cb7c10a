"""What the manifest records of a person's consent."""

from dataclasses import dataclass
from typing import Literal, get_args

from ownvoice.voice.roles import Role

# "learning" is from conversation; "sharing" is sending recordings to listeners elsewhere.
Scope = Literal["recording", "learning", "sharing"]
SCOPES: dict[Role, tuple[Scope, ...]] = {"speaker": get_args(Scope), "helper": ("recording", "sharing")}
Method = Literal["signed", "spoken", "gesture"]
METHODS: tuple[Method, ...] = get_args(Method)


@dataclass(frozen=True)
class Consent:
    role: Role
    scope: Scope
    given: str  # ISO 8601.
    name: str = ""  # Of the person whose voice it is.
    method: Method | None = None  # None if it was not noted.
    witness: str = ""
    proxy: str = ""  # Who agreed for someone who could not.
