"""The two people of a voice."""

from typing import Literal

Role = Literal["speaker", "helper"]
ROLES: tuple[Role, ...] = ("speaker", "helper")
