"""What the editor lists. It is made off the GUI thread, since a voice may have thousands of phrases."""

from dataclasses import dataclass, field

from ownvoice import Voice
from ownvoice.translation import tr
from ownvoice.voice.board import Board, read_board
from ownvoice.voice.entries import always_ask, everyday_phrases
from ownvoice.voice.manifest import Entry


@dataclass(frozen=True)
class Listing:
    board: Board = field(default_factory=Board)
    entries: dict[str, Entry] = field(default_factory=dict)  # By text.
    lines: dict[str, str] = field(default_factory=dict)
    lacks_everyday: bool = False


def make_listing(voice: Voice) -> Listing:
    manifest = voice.manifest
    recorded: dict[str, set[str]] = {entry.text: set() for entry in manifest.entries}
    for take in (*manifest.usable_takes("speaker"), *manifest.helper_takes().values()):
        recorded.get(take.text, set()).add("stand-in" if take.synthetic and take.role == "helper" else take.role)

    def line(entry: Entry) -> str:
        notes = {
            tr("always ask"): entry.phrase and always_ask(entry, manifest.language),
            tr("not recorded"): not recorded[entry.text] - {"stand-in"},
            tr("needs the helper"): recorded[entry.text] == {"speaker"},
            tr("needs the speaker"): recorded[entry.text] == {"helper"},
        }
        return " · ".join(["★ " * entry.favourite + entry.text, *(note for note, true in notes.items() if true)])

    entries = {entry.text: entry for entry in manifest.entries}
    lacking = not all(manifest.entry(entry.text) for entry in everyday_phrases(manifest.language))
    return Listing(read_board(voice), entries, {text: line(entry) for text, entry in entries.items()}, lacking)
