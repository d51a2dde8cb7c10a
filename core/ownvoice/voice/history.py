"""The sentences that the speaker has said, kept from day to day only if they ask."""

from dataclasses import dataclass, replace

from ownvoice.voice.documents import change_document, read_document, remove_document
from ownvoice.voice.folder import Voice

MOST_SENTENCES = 5000  # Months of talk, and little enough to write out after every sentence.


@dataclass(frozen=True)
class History:
    keep: bool = False
    sentences: tuple[str, ...] = ()  # Oldest first.


def start_keeping(voice: Voice, so_far: tuple[str, ...] = ()) -> None:
    change_document(voice, History, lambda old: old if old.keep else History(True, so_far[-MOST_SENTENCES:]))


def stop_keeping(voice: Voice) -> None:
    """Deletes what was kept."""
    remove_document(voice, History)


def remember(voice: Voice, sentence: str) -> None:
    def added(old: History) -> History:
        return replace(old, sentences=(*old.sentences, sentence)[-MOST_SENTENCES:]) if old.keep else old

    if read_document(voice, History).keep:
        change_document(voice, History, added)


def take_back(voice: Voice, sentence: str) -> None:
    """Remove it, if it was the last thing said."""
    if read_document(voice, History).sentences[-1:] == (sentence,):
        change_document(voice, History, lambda old: replace(old, sentences=old.sentences[:-1]))
