"""Finding the likely texts of a stretch of speech."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field
from heapq import nlargest
from operator import itemgetter

import numpy as np

from ownvoice.arrays import Ints
from ownvoice.dsp.samples import FRAMES_PER_SECOND
from ownvoice.recognition.decoder import LONGEST_TEXT, TokenTree
from ownvoice.recognition.vocabulary import END, Tokens, Vocabulary

Found = tuple[float, Tokens]  # A log probability, and its text.


@dataclass(frozen=True)
class Beam:
    """Each trades time for the chance of missing the right text."""

    narrowest: int = 5
    widest: int = 24  # For a lone word, which is soon done and has many rivals.
    width_seconds: float = 24.0  # Between those two, the width times the length of the speech.
    margins: tuple[float, float] = (7.0, 10.0)  # Nats below the best at which a path is dropped, at those two widths.
    listed_margin: float = 16.0  # The same for a listed text, which ranking may raise by about the difference.
    texts: int = 36
    next_words: int = 12  # More texts, which differ at their start.
    same_place: int = 8  # Frames of 20 ms between two looks at the same sound.
    tokens_per_second: float = 12.0  # More than anyone can say.


class Trie:
    """Token sequences by their starts."""

    def __init__(self, vocabulary: Vocabulary, texts: Iterable[Tokens] = ()) -> None:
        self._vocabulary = vocabulary
        self._next: dict[Tokens, set[int]] = defaultdict(set)
        for tokens in texts:
            classes = vocabulary.fold(tokens[:LONGEST_TEXT])
            for place, token in enumerate((*classes, END)):
                self._next[classes[:place]].add(token)

    def after(self, tokens: Tokens) -> Ints:
        return np.fromiter(self._next.get(self._vocabulary.fold(tokens), ()), int)


@dataclass(eq=False)
class _State:
    tokens: Tokens
    score: float
    letters: bytes = b""  # That must still be written.
    place: int = 0  # Where the decoder looked for the last token.
    arcs: list[tuple[int, float, "_State | None"]] = field(default_factory=list)  # None is the end.
    endings: list[Found] | None = None  # The best ways on from here, once its search is over.


class Lattice:
    """Beam search in which paths merge once they write the same two tokens from the same sound.

    So the beam is not filled by variants of one early word, and those variants are not lost. And after a correction,
    the search is over as soon as it rejoins a path that is already known.
    """

    def __init__(self, tree: TokenTree, own_words: Trie | None = None, beam: Beam | None = None) -> None:
        self.tree, self._vocabulary, self._beam = tree, tree.vocabulary, beam or Beam()
        self._own_words = own_words or Trie(tree.vocabulary)
        self._states: dict[Tokens, list[_State]] = defaultdict(list)
        seconds = len(tree.speech.bands) / FRAMES_PER_SECOND
        self._width = int(np.clip(self._beam.width_seconds / seconds, self._beam.narrowest, self._beam.widest))
        self._margin = np.interp(self._width, (self._beam.narrowest, self._beam.widest), self._beam.margins)
        self._longest = int(seconds * self._beam.tokens_per_second)

    def search(self, forced: Tokens = (), letters: bytes = b"", barred: Collection[int] = ()) -> list[Found]:
        """The best texts that start with `forced` and go on with `letters`, or end there if those are a space.

        No token of a `barred` class comes first.
        """
        root = _State(forced, float(self.tree.log_probabilities(forced)[:-1].sum()), letters)
        live, best, classes = [root], -np.inf, self._vocabulary.classes
        longest = min(max(self._longest, len(forced) + len(letters) + 1), LONGEST_TEXT)
        while live:
            self.tree.grow(state.tokens for state in live)
            options = [(state.score + log, state, token, log) for state in live for token, log in self._next(state)]
            options = [each for each in options if each[1] is not root or classes[each[2]] not in barred]
            options.sort(key=itemgetter(0), reverse=True)
            live, lead = [], -np.inf
            for score, state, token, log in options:
                if token == END:
                    state.arcs.append((END, log, None))
                    best = max(best, score) if state.tokens else best
                elif score > max(best, lead) - self._margin and len(state.tokens) < longest:
                    new = self._after(state, token, score)
                    if not new.letters.strip():  # A path that has yet to pay for its letters sets no standard.
                        lead = max(lead, score)
                    if known := self._same(new):
                        if known.tokens != state.tokens[: len(known.tokens)]:  # Or else it is going round in a loop.
                            state.arcs.append((token, log, known))
                            best = max(best, score + known.endings[0][0]) if known.endings else best
                    elif len(live) < self._width:
                        state.arcs.append((token, log, new))
                        live.append(new)
                        if not new.letters:
                            self._states[self._vocabulary.fold(new.tokens[-2:])].append(new)
        ways = {tokens: log for log, tokens in self._endings(root)}
        others = {tokens: log for log, tokens in self._by_next_word(root, (), 0.0) if tokens not in ways}
        ways |= nlargest(self._beam.next_words, others.items(), key=itemgetter(1))
        return [(root.score + log, forced + tokens) for tokens, log in ways.items()]

    def search_among(self, texts: Trie, best: float) -> list[Found]:
        """Those of some texts that are not far less likely than `best`."""
        live: list[Found] = [(0.0, ())]
        found: list[Found] = []
        while live:
            self.tree.grow(tokens for _, tokens in live)
            options = [
                (score + log, (*tokens, token))
                for score, tokens in live
                for token, log in self._scored(tokens, texts.after(tokens))
                if score + log > best - self._beam.listed_margin
            ]
            found += [(score, tokens[:-1]) for score, tokens in options if tokens[-1] == END]
            live = nlargest(self._width, (option for option in options if option[1][-1] != END))
        return found

    def _next(self, state: _State) -> list[tuple[int, float]]:
        vocabulary, node = self._vocabulary, self.tree[state.tokens]
        tokens = node.likely
        if state.letters:
            tokens = vocabulary.agreeing(state.letters)
            # A space alone agrees with most tokens, and the likely ones will do.
            tokens = tokens if state.letters.strip() else node.likely[np.isin(node.likely, tokens)]
            tokens = tokens[np.argsort(-vocabulary.of_classes(node.next, tokens)[1])]
        likely = vocabulary.classes[tokens[: 2 * self._width]]
        options = dict(self._scored(state.tokens, np.append(likely, [END] * (not state.letters.strip())).astype(int)))
        for token, log in self._own_word_endings(state):
            options[token] = log
        return list(options.items())

    def _own_word_endings(self, state: _State) -> list[tuple[int, float]]:
        """Whisper cannot know how a name is spelt. Inside one of the speaker's own words, it is half trusted."""
        starts = self._vocabulary.word_starts(state.tokens)
        tokens = self._own_words.after(state.tokens[starts[-1] :] if starts else (END,))
        tokens = np.intersect1d(tokens, self._vocabulary.agreeing(state.letters)) if state.letters else tokens
        return [(token, log / 2) for token, log in self._scored(state.tokens, tokens[tokens != END])]

    def _scored(self, start: Tokens, tokens: Ints) -> list[tuple[int, float]]:
        cased, logs = self._vocabulary.of_classes(self.tree[start].next, tokens)
        return list(zip(cased.tolist(), logs.tolist(), strict=True))

    def _after(self, state: _State, token: int, score: float) -> _State:
        letters = state.letters[len(self._vocabulary.bytes[token]) :]
        return _State((*state.tokens, token), score, letters, int(self.tree[state.tokens].attention.argmax()))

    def _same(self, new: _State) -> _State | None:
        """A state with the same future, if it is sure to be followed at least as far as this one would be."""
        for state in () if new.letters else self._states.get(self._vocabulary.fold(new.tokens[-2:]), ()):
            followed = state.score >= new.score if state.endings is None else bool(state.endings)
            if followed and abs(state.place - new.place) <= self._beam.same_place:
                return state
        return None

    def _by_next_word(self, state: _State, tokens: Tokens, log: float) -> Iterator[Found]:
        """The best way on after each first word, since the best ways of all may differ only in their last."""
        for token, more, after in state.arcs:
            if after and after.endings:
                yield log + more + after.endings[0][0], (*tokens, token, *after.endings[0][1])
                in_word = state.letters or len(self._vocabulary.word_starts((*tokens, token))) == 1
                if in_word and len(after.tokens) > len(state.tokens):
                    yield from self._by_next_word(after, (*tokens, token), log + more)

    def _endings(self, state: _State) -> list[Found]:
        if state.endings is None:
            state.endings = []  # A path that comes back here has no ending.
            ways: list[Found] = []
            for token, log, after in state.arcs:
                ways += [(log + more, (token, *rest)) for more, rest in self._endings(after)] if after else [(log, ())]
            state.endings = nlargest(self._beam.texts, ways)
        return state.endings
