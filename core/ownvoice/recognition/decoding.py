"""One utterance as Whisper hears it, however long: its likely texts, the likelihood of any text, and word times."""

from collections.abc import Collection, Sequence
from difflib import SequenceMatcher
from itertools import pairwise

import numpy as np

from ownvoice.dsp.dtw import warp
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.frontend.encoder import STRIDE
from ownvoice.frontend.utterance import Utterance
from ownvoice.recognition.decoder import LONGEST_TEXT, Adapter, TokenTree, Whisper, open_whisper
from ownvoice.recognition.hypothesis import Word
from ownvoice.recognition.search import Found, Lattice, Trie
from ownvoice.recognition.vocabulary import END, Tokens
from ownvoice.recognition.windows import cut_speech

Scored = dict[str, float]  # Log probabilities by text, the likeliest first.

_MOST_NODES = 600  # Of 0.2 MB each. Beyond this they are forgotten, and computed again if need be.
# A start that was never said can make Whisper lose its place. If a completion has less than this share of the words
# that were heard, the start is also joined to the rest of those.
_LOST = 0.6


class Decoding:
    """Texts are given and taken as spoken words: digits are not read. For one thread."""

    def __init__(self, whisper: Whisper, adapter: Adapter, utterance: Utterance, own_words: Trie | None = None) -> None:
        self._vocabulary, self._speech = whisper.vocabulary, utterance.speech
        self._trees = [TokenTree(whisper, adapter, speech) for speech in cut_speech(utterance)]
        self._lattices = [Lattice(tree, own_words) for tree in self._trees]
        self._free: dict[int, Scored] = {}

    @classmethod
    def stock(cls, utterance: Utterance, language: str) -> "Decoding":
        """By the model as published, which needs no voice. Raises ModelError if it is not installed."""
        whisper = open_whisper(language)
        return cls(whisper, whisper.stock, utterance)

    @property
    def no_words(self) -> float:
        """The chance that Whisper gives to writing nothing, or to describing a noise."""
        return min((float(np.exp(tree[()].next[END])) for tree in self._trees), default=1.0)

    def texts(self) -> Scored:
        return self._joined([self._free_texts(window) for window in range(len(self._trees))])

    def among(self, texts: Trie) -> Scored:
        """Those of some texts that could well have been said."""
        if len(self._trees) != 1:
            return {}
        return self._scored(self._lattices[0].search_among(texts, max(self.texts().values(), default=0)))

    def complete(self, words: Sequence[str], letters: str, wrong: Collection[str] = ()) -> Scored:
        """Texts that start with these whole words and go on with these letters, and seldom with a `wrong` word."""
        parts = self._divide([*words, letters] if letters else words)
        last = max((window for window, part in enumerate(parts) if part), default=0)
        if not parts or len(forced := self._encode(parts[last][:-1] if letters else parts[last])) >= LONGEST_TEXT:
            return {}
        if len(self._trees[last]) > _MOST_NODES:
            self._trees[last].forget()
        space = self._vocabulary.space
        barred = {self._vocabulary.fold(way)[0] for word in wrong if len(way := self._vocabulary.encode(word)) == 1}
        found = self._scored(self._lattices[last].search(forced, (space + letters).lower().encode(), barred))
        heard = self._units(next(iter(self._free_texts(last)), ""))
        if found and len(self._units(best := next(iter(found)))) < len(heard) * _LOST:
            kept = self._units(best)[: len(parts[last])]
            tokens = self._encode([*kept, *heard[len(kept) :]])[:LONGEST_TEXT]
            found = self._scored([(float(self._trees[last].log_probabilities(tokens).sum()), tokens)]) | found
        after = [self._free_texts(window) for window in range(last + 1, len(parts))]
        return self._joined([*({space.join(part): 0.0} for part in parts[:last]), found, *after])

    def score(self, texts: Sequence[str]) -> list[float]:
        """The log probability of each, on the scale of `texts`."""
        if not self._trees:
            return [-np.inf] * len(texts)
        totals, divided = np.zeros(len(texts)), [self._divide(self._units(text)) for text in texts]
        for tree, parts in zip(self._trees, zip(*divided, strict=True), strict=False):
            variants = [self._vocabulary.variants(self._vocabulary.space.join(part)) or [()] for part in parts]
            tree.grow(tokens[:LONGEST_TEXT] for ways in variants for tokens in ways)
            totals += [
                np.logaddexp.reduce([tree.log_probabilities(tokens[:LONGEST_TEXT]).sum() for tokens in ways])
                for ways in variants
            ]
        return list(totals.tolist())

    def words(self, text: str) -> tuple[Word, ...]:
        """When each word of a text was said, and its probability after the words before it."""
        parts = self._divide(self._units(text))
        return tuple(word for tree, part in zip(self._trees, parts, strict=True) for word in self._timed(tree, part))

    def _timed(self, tree: TokenTree, part: Sequence[str]) -> list[Word]:
        vocabulary = self._vocabulary
        ways = [tokens[:LONGEST_TEXT] for tokens in vocabulary.variants(vocabulary.space.join(part))]
        if not ways:
            return []
        tree.grow(ways)
        tokens = max(ways, key=lambda way: tree.log_probabilities(way).sum())
        logs = tree.log_probabilities(tokens)
        attention = np.array([tree[tokens[:place]].attention for place in range(len(tokens) + 1)])
        path = warp(-attention / (np.linalg.norm(attention, axis=0) + 1e-3))
        frames = np.append(path[np.searchsorted(path[:, 0], np.arange(len(tokens))), 1], attention.shape[1]) * STRIDE
        frames[0], words = 0, []
        for first, stop in pairwise([*vocabulary.word_starts(tokens), len(tokens)]):
            span = tree.speech.frame[frames[first] : max(frames[stop], frames[first] + 1)]
            span = span[self._speech[span]] if self._speech[span].any() else span
            start, end = float(span[0] / FRAMES_PER_SECOND), float((span[-1] + 1) / FRAMES_PER_SECOND)
            words.append(Word(vocabulary.decode(tokens[first:stop]), start, end, float(np.exp(logs[first:stop].sum()))))
        return words

    def _free_texts(self, window: int) -> Scored:
        if window not in self._free:
            self._free[window] = self._scored(self._lattices[window].search())
        return self._free[window]

    def _scored(self, found: list[Found]) -> Scored:
        """One spelling can be divided into tokens in several ways, whose probabilities add up."""
        spellings: dict[str, str] = {}
        scored: Scored = {}
        for log, tokens in sorted(found, reverse=True):
            if text := self._vocabulary.decode(tokens):
                text = spellings.setdefault(text.lower(), text)
                scored[text] = float(np.logaddexp(scored.get(text, -np.inf), log))
        return _in_order(scored)

    def _joined(self, windows: list[Scored]) -> Scored:
        """The best texts of the windows end to end, and those that differ from that in one window."""
        windows = list(filter(None, windows))
        best = [next(iter(scored.items())) for scored in windows]
        rows = [[*best[:at], item, *best[at + 1 :]] for at, scored in enumerate(windows) for item in scored.items()]
        space = self._vocabulary.space
        return _in_order({space.join(text for text, _ in row if text): sum(log for _, log in row) for row in rows})

    def _divide(self, units: Sequence[str]) -> list[Sequence[str]]:
        """Which of a text's words belong to each window, by those that it shares with what was heard there."""
        if len(self._trees) < 2:
            return [units] * len(self._trees)
        heard = [self._units(next(iter(self._free_texts(window)), "")) for window in range(len(self._trees))]
        written, given = [unit.lower() for part in heard for unit in part], [unit.lower() for unit in units]
        blocks = SequenceMatcher(None, written, given, autojunk=False).get_matching_blocks()[:-1]
        cuts = [0]
        for edge in np.cumsum([len(part) for part in heard[:-1]]):
            theirs, ours = max(((a, b) for a, b, _ in blocks if a <= edge), default=(0, 0))
            cuts.append(max(ours + edge - theirs, cuts[-1]))
        return [units[start:stop] for start, stop in pairwise([*cuts, len(units)])]

    def _units(self, text: str) -> list[str]:
        words = self._vocabulary.words(text)
        return words if self._vocabulary.space else list("".join(words))

    def _encode(self, units: Sequence[str]) -> Tokens:
        return self._vocabulary.encode(self._vocabulary.space.join(units))


def _in_order(scored: Scored) -> Scored:
    return dict(sorted(scored.items(), key=lambda item: -item[1]))
