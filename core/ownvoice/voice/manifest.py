"""What `voice.json` holds: everything about a voice that cannot be rebuilt, apart from the takes' sound."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from functools import cached_property
from typing import Annotated, Literal

import msgspec

from ownvoice.errors import VoiceError
from ownvoice.text.identity import same_phrase, spelling_key, text_key
from ownvoice.voice.agreement import Consent, Scope
from ownvoice.voice.roles import ROLES as ROLES
from ownvoice.voice.roles import Role as Role

FORMAT = 2
ENOUGH_REAL_PAIRS = 10  # Fewer would bring a real helper in sooner, with a dictionary that lacks most phonemes.

# "learnt" takes were confirmed in conversation; "check" takes are for testing and are never trained on.
Purpose = Literal["enrolment", "learnt", "check"]
# These become file names, so a manifest from elsewhere must not be able to point outside its folder.
Identifier = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{8,64}\Z")]
FileName = Annotated[str, msgspec.Meta(pattern=r"\A[0-9a-f]{8,64}\.[a-z0-9]{1,8}\Z")]


@dataclass(frozen=True)
class Entry:
    """One text of the voice's list."""

    text: str
    phrase: bool = True  # False for a word recorded only for its phonemes.
    always_ask: bool | None = None  # None leaves it to the language's defaults.
    favourite: bool = False
    picture: FileName | None = None  # In the voice's `pictures` folder.


class EntryIndex:
    """Finds the entry that a text is read the same as.

    Format 1 told texts apart by spelling, so a list may have both "2 teas" and "two teas". Each finds itself.
    """

    def __init__(self, entries: Iterable[Entry]) -> None:
        self._by_text = {entry.text: entry for entry in entries}
        self._by_key: defaultdict[str, list[Entry]] | None = None  # Made when needed: it reads every text.

    def __iter__(self) -> Iterator[Entry]:
        return iter(self._by_text.values())

    def find(self, text: str) -> Entry | None:
        if text in self._by_text:
            return self._by_text[text]
        alike = [entry for entry in self._keyed().get(text_key(text), ()) if same_phrase(entry.text, text)]
        return min(alike, key=lambda entry: spelling_key(entry.text) != spelling_key(text), default=None)

    def find_or_add(self, entry: Entry) -> Entry:
        if found := self.find(entry.text):
            return found
        self._keyed()[text_key(entry.text)].append(entry)
        return self._by_text.setdefault(entry.text, entry)

    def _keyed(self) -> defaultdict[str, list[Entry]]:
        if self._by_key is None:
            by_key = defaultdict(list)
            for entry in self:
                by_key[text_key(entry.text)].append(entry)
            self._by_key = by_key
        return self._by_key


@dataclass(frozen=True)
class Take:
    id: Identifier
    text: str
    role: Role
    file: FileName  # In the voice's `takes` folder.
    recorded: str  # ISO 8601.
    purpose: Purpose = "enrolment"
    synthetic: bool = False


@dataclass(frozen=True)
class Prompt:
    """One take to ask for."""

    text: str
    role: Role
    purpose: Purpose = "enrolment"
    number: int = 1  # 2 for a second take of the same text.


@dataclass(frozen=True)
class Label:
    """One phoneme of a take, in seconds from the start of its file."""

    start: float
    end: float
    phoneme: str


@dataclass(frozen=True)
class Corrections:
    """The clinician's decisions, which every rebuild respects."""

    excluded: tuple[str, ...] = ()  # Ids of takes to leave out.
    labels: dict[str, tuple[Label, ...]] = field(default_factory=dict)  # By take id; they replace the found ones.
    kept_categories: tuple[str, ...] = ()  # Consonant categories that are never replaced.


@dataclass(frozen=True)
class Pair:
    speaker: Take
    helper: Take


@dataclass(frozen=True)
class Manifest:
    format: int
    id: Identifier
    name: str
    language: str
    entries: tuple[Entry, ...] = ()
    takes: tuple[Take, ...] = ()
    consents: tuple[Consent, ...] = ()
    corrections: Corrections = field(default_factory=Corrections)
    skipped: tuple[Prompt, ...] = ()
    to_redo: tuple[str, ...] = ()  # Ids of takes to ask for again. Each stays until a new take replaces it.
    created: str = ""  # ISO 8601. Format 1 did not note it.

    def has_consent(self, role: Role, scope: Scope = "recording") -> bool:
        return any((consent.role, consent.scope) == (role, scope) for consent in self.consents)

    def entry(self, text: str) -> Entry | None:
        """The entry for a text, however it is written."""
        return self._index.find(text)

    def usable_takes(self, role: Role) -> list[Take]:
        """One person's takes that may be trained on, oldest first."""
        excluded = set(self.corrections.excluded)
        return [
            take for take in self.takes if take.role == role and take.purpose != "check" and take.id not in excluded
        ]

    def helper_takes(self) -> dict[str, Take]:
        """The helper's take in use for each text: the newest, with a real one preferred to a synthetic one."""
        return {take.text: take for take in sorted(self.usable_takes("helper"), key=lambda take: not take.synthetic)}

    def pairs(self) -> list[Pair]:
        helper = self.helper_takes()
        pairs = [Pair(take, helper[take.text]) for take in self.usable_takes("speaker") if take.text in helper]
        # A synthetic stand-in among the helper's real takes would blur two voices into one. But the helper's
        # first few takes must not shrink a working voice to those alone.
        real, synthetic = ([pair for pair in pairs if pair.helper.synthetic == kind] for kind in (False, True))
        return real if len(real) >= min(len(synthetic), ENOUGH_REAL_PAIRS) else synthetic

    @cached_property
    def _index(self) -> EntryIndex:
        return EntryIndex(self.entries)


def timestamp() -> str:
    return datetime.now().astimezone().isoformat(timespec="seconds")


def encode_manifest(manifest: Manifest) -> bytes:
    return msgspec.json.format(msgspec.json.encode(manifest), indent=1)


@dataclass(frozen=True)
class _Header:
    format: int


def decode_manifest(data: bytes) -> Manifest:
    try:
        version = msgspec.json.decode(data, type=_Header).format
        if version > FORMAT:
            raise VoiceError(f"it has format {version} and this Ownvoice reads up to {FORMAT}: update Ownvoice")
        # Format 2 added documents, and tells texts apart by their reading. All that format 1 holds is valid in it.
        return replace(msgspec.json.decode(data, type=Manifest), format=FORMAT)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise VoiceError(f"its voice.json is damaged ({error})") from error
