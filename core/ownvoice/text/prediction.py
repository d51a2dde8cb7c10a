"""The words and sentences that may follow what has been typed."""

import heapq
import importlib
import math
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from ownvoice.text.everyday import everyday_texts
from ownvoice.text.language import MAX_CHARACTERS, language_folder, load_language
from ownvoice.text.ngrams import END, START, LanguageModel, Parse, Tokens


@dataclass(frozen=True)
class Search:
    """Wider finds a little more, and takes longer."""

    breadth: int  # Common tokens that are scored at each place, beside those seen there.
    beam: int
    longest: int  # Tokens.


_FIRST_BREADTH = 1500  # For the token that is being typed, where a rare word matters most.
_SENTENCES = Search(breadth=60, beam=4, longest=10)


@dataclass(frozen=True)
class Suggestion:
    label: str  # What to show: a word, or in Japanese a few morphemes.
    text: str  # The whole message once it is picked.


@dataclass(frozen=True)
class _Path:
    chance: float
    parse: Parse
    tokens: Tokens


class Predictor:
    """Knows everyday sentences, and prefers the texts that it is given: a person's phrases, names and past sentences.

    It keeps nothing on disk. Making one takes a few tenths of a second; several threads may share it.
    """

    def __init__(self, language_code: str, texts: Iterable[str] = ()) -> None:
        module = importlib.import_module(f"ownvoice.text.{load_language(language_code).module}.language_model")
        self._model: LanguageModel = module.Model()
        self._lock = threading.Lock()
        self._own: dict[str, tuple[int, tuple[str, ...]]] = {}  # How often each was given, and its forms. Newest last.
        lines = (language_folder(language_code) / "everyday.txt").read_text(encoding="utf-8").splitlines()
        shipped = [*everyday_texts(language_code), *(line for line in lines if line and not line.startswith("#"))]
        self._everyday = {text: self._model.forms(text) for text in shipped}
        for text in shipped:
            for tokens in self._model.tokenise(text, learning=True):
                self._model.everyday.add(tokens)
        for text in texts:
            self.learn(text)

    def learn(self, text: str) -> None:
        text = text[:MAX_CHARACTERS].strip()
        with self._lock:
            for tokens in self._model.tokenise(text, learning=True):
                self._model.own.add(tokens)
            count, forms = self._own.pop(text) if text in self._own else (0, self._model.forms(text))
            self._own[text] = count + 1, forms

    def words(self, start: str, count: int = 5) -> list[Suggestion]:
        """Those that finish or follow `start`, by the presses that each is expected to save."""
        model, chances, offers = self._model, defaultdict[str, float](float), dict[str, Suggestion]()
        search = Search(breadth=200, beam=3 * count, longest=model.longest_suggestion)
        with self._lock:
            paths = [path for path in self._paths(start, search) if path.tokens[-1] != END]
            for path in sorted(paths, key=lambda path: path.chance):
                # Ways of writing the same keys are one offer, written in the likeliest way.
                keys, written = model.keys(path.tokens), model.written(path.parse, path.tokens)
                rest = keys[len(path.parse.partial) :]
                chances[rest] += path.chance
                offers[rest] = Suggestion(written.strip(), path.parse.kept + written)
        chosen: list[str] = []
        while len(chosen) < count and (left := [rest for rest in chances if rest not in chosen]):
            chosen.append(max(left, key=lambda rest: _gain(rest, chosen, chances)))
        return [offers[rest] for rest in chosen if offers[rest].text != start]

    def sentences(self, start: str, count: int = 3) -> list[str]:
        """Whole texts that begin with `start`: this person's own first, the most used and then the newest.

        Case and punctuation are ignored. A final space means that the last word is complete.
        """
        model = self._model
        with self._lock:
            typed = model.forms(start)

            def begins(forms: tuple[str, ...]) -> bool:
                return any(
                    f"{form} ".startswith(way.lstrip()) for form in forms for way in typed if way or not typed[0]
                )

            own = [text for text, (_, forms) in reversed(self._own.items()) if text and begins(forms)]
            found = sorted(own, key=lambda text: -self._own[text][0])[: 2 * count]
            found += [text for text, forms in self._everyday.items() if begins(forms)][
                : count if start.strip() else None
            ]
            if len(found) < 2 * count:
                ended = [path for path in self._paths(start, _SENTENCES) if path.tokens[-1] == END]
                for path in sorted(ended, key=lambda path: -path.chance)[: 2 * count]:
                    found.append((path.parse.kept + model.written(path.parse, path.tokens[:-1])).strip())
            distinct: dict[str, str] = {}
            for text in filter(None, [*found[: 4 * count], start.strip()]):
                distinct.setdefault(model.forms(text)[-1].strip(), text)
        return list(distinct.values())[:count]

    def log_probability(self, text: str) -> float:
        """The natural logarithm of the chance of a whole text."""
        with self._lock:
            return sum(
                math.log(max(self._model.chances((START, *tokens[:at]), [token])[token], 1e-30))
                for tokens in self._model.tokenise(text) or [()]
                for at, token in enumerate((*tokens, END))
            )

    def _paths(self, start: str, search: Search) -> Iterator[_Path]:
        """A beam search from each way of seeing `start`. It gives the paths of every length."""
        paths, ended = [_Path(parse.chance, parse, ()) for parse in self._model.parses(start)], list[float]()
        for length in range(search.longest):
            breadth = search.breadth if length else _FIRST_BREADTH
            options = [
                (path.chance * chance, path, token)
                for path in paths
                for token, chance in self._model.next_tokens(
                    (*path.parse.history, *path.tokens), "" if length else path.parse.partial, breadth
                ).items()
            ]
            ends = [option for option in options if option[2] == END]
            others = (option for option in options if option[2] != END)
            best = heapq.nlargest(search.beam * (1 if length else 3), others, key=lambda option: option[0])
            longer = [_Path(chance, path.parse, (*path.tokens, token)) for chance, path, token in [*best, *ends]]
            yield from longer
            ended = heapq.nlargest(search.beam, [*ended, *(chance for chance, _, _ in ends)])
            least = ended[-1] if len(ended) == search.beam else 0  # A path only grows less likely.
            paths = [path for path in longer[: min(len(best), search.beam)] if path.chance > least]


def _gain(rest: str, chosen: list[str], chances: dict[str, float]) -> float:
    """The presses that one more offer is expected to save, where a longer or a shorter one would not serve."""
    longer = max((chances[other] for other in chosen if other.startswith(rest)), default=0)
    shorter = max((len(other) for other in chosen if rest.startswith(other)), default=0)
    # The root, since a long word that is passed over now can still be picked a letter later.
    return (chances[rest] - longer) * math.sqrt(
        max(len(rest) - 1, 0.01) if not shorter else min(len(rest) - shorter, 1)
    )
