"""A language's on-screen keyboard: which keys it has, and what each does to a text."""

from dataclasses import dataclass, field
from functools import cache

import msgspec

from ownvoice.text.language import language_folder

_CLOSING = ",?!"  # Not the point, since ".5" may follow a word.


@dataclass(frozen=True)
class Layer:
    name: str
    rows: tuple[str, ...]  # One key to a character.


@dataclass(frozen=True)
class KeyboardLayout:
    layers: tuple[Layer, ...]
    scanning: Layer | None = None  # Replaces the first layer for someone who scans.
    modifiers: dict[str, tuple[str, ...]] = field(default_factory=dict)

    def layers_for(self, *, scanning: bool) -> tuple[Layer, ...]:
        return (self.scanning, *self.layers[1:]) if scanning and self.scanning else self.layers

    def press(self, text: str, key: str) -> str:
        if key in self.modifiers:
            group = next((group for group in self.modifiers[key] if text and text[-1] in group), None)
            return text[:-1] + group[(group.index(text[-1]) + 1) % len(group)] if group else text
        # A predicted word brings its space, which belongs after the mark.
        if key in _CLOSING and text.endswith(" "):
            return f"{text.rstrip()}{key} "
        return text + key


@cache
def keyboard_layout(language_code: str) -> KeyboardLayout:
    return msgspec.toml.decode((language_folder(language_code) / "keyboard.toml").read_bytes(), type=KeyboardLayout)
