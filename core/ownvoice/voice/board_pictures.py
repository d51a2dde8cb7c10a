"""Making a picture from elsewhere small and safe enough to keep in a voice."""

import hashlib
import io
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from xml.etree import ElementTree

from ownvoice.errors import ListError
from ownvoice.files import atomic_write
from ownvoice.voice.folder import Voice
from ownvoice.voice.manifest import Manifest

MAX_PICTURE_BYTES = 50_000_000
MAX_PIXELS = 64_000_000  # More than a phone's camera gives.
_SIZE = (400, 400)  # Sharp on the largest tile.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP")
_REACHES_OUTSIDE = re.compile(rb"<!ENTITY|href\s*=\s*[\"'](?!#|data:)")


@dataclass(frozen=True)
class Picture:
    data: bytes
    suffix: str

    @property
    def name(self) -> str:
        return hashlib.sha256(self.data).hexdigest()[:20] + self.suffix


def set_pictures(voice: Voice, pictures: Mapping[str, Picture | None]) -> None:
    """By the exact text of an entry."""

    def pictured(manifest: Manifest) -> Manifest:
        entries = {entry.text: entry for entry in manifest.entries}
        for text in pictures.keys() & entries.keys():
            picture = pictures[text]
            entries[text] = replace(entries[text], picture=picture.name if picture else None)
            if picture and (path := voice.picture_path(entries[text])):
                with atomic_write(path) as file:  # While the voice is locked, or another program might sweep it away.
                    file.write(picture.data)
        return replace(manifest, entries=tuple(entries.values()))

    voice.change(pictured)
    voice.sweep()


def picture_from_file(voice: Voice, text: str, path: Path | None) -> None:
    """No path removes the picture."""
    if path and path.stat().st_size > MAX_PICTURE_BYTES:
        raise ListError(f"{path.name} is larger than the limit of {MAX_PICTURE_BYTES // 10**6} MB")
    try:
        set_pictures(voice, {text: small_picture(path.read_bytes()) if path else None})
    except ListError as error:
        raise ListError(f"cannot use {path}: {error}") from error


def small_picture(data: bytes) -> Picture:
    """Only the pixels are kept: a photograph's file may say where it was taken."""
    from PIL import Image, ImageOps

    try:
        if data.lstrip(b"\xef\xbb\xbf \r\n\t").startswith(b"<"):
            return Picture(_drawing(data), ".svg")
        with Image.open(io.BytesIO(data), formats=_FORMATS) as image:
            if image.width * image.height > MAX_PIXELS:
                raise ListError(f"it has more than the limit of {MAX_PIXELS // 10**6} million pixels")
            image.draft(None, _SIZE)
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except (OSError, ValueError, SyntaxError, Image.DecompressionBombError) as error:
        raise ListError("it is not a picture that can be read") from error
    upright.thumbnail(_SIZE)
    upright.info.clear()
    upright.save(file := io.BytesIO(), "PNG")
    return Picture(file.getvalue(), ".png")


def _drawing(data: bytes) -> bytes:
    """The open symbol sets are SVG."""
    if _REACHES_OUTSIDE.search(data):
        raise ListError("it is a drawing that refers to other files")
    if not ElementTree.fromstring(data).tag.endswith("svg"):
        raise ValueError
    return data
