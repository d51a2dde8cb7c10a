"""Japanese morphemes, typed in kana and offered as they are usually written, over a model of parts of speech."""

import re
import unicodedata
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import pairwise

from ownvoice.text.characters import HIRAGANA, tidy
from ownvoice.text.japanese.engine import open_jtalk
from ownvoice.text.language import language_table
from ownvoice.text.ngrams import END, START, LanguageModel, Parse, Smoothing, Tokens

_SENTENCE = re.compile(r"[^。!?\n]{1,200}")
_UNKNOWN_KANA = (
    0.003  # The chance of each character of a word that it does not know: about 1 in 70, a fifth of the time.
)
_UNKNOWN, _LONGEST_TOKEN, _CONTEXT, _BEAM = "?", 12, 24, 3
_PLAIN_KANA = str.maketrans("ぁぃぅぇぉゃゅょっ", "あいうえおやゆよつ")


@dataclass(frozen=True)
class _Morpheme:
    kana: str  # As it is typed: the particle は is は.
    kind: str


class Model(LanguageModel):
    longest_suggestion = 5  # A morpheme is often one kana, which it saves nothing to pick.

    def __init__(self) -> None:
        super().__init__(Smoothing(discount=0.8, strength=2))
        self._morphemes = {mark: _Morpheme("", mark) for mark in (START, END)} | {_UNKNOWN: _Morpheme("", "名詞一般*")}
        self._by_start: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._by_form: defaultdict[str, dict[str, None]] = defaultdict(dict)
        self._uses: Counter[str] = Counter()
        self._kinds: Counter[str] = Counter()
        self._kind_pairs: Counter[tuple[str, str]] = Counter()
        self._kinds_followed: Counter[str] = Counter()
        for word in language_table("ja", "vocabulary")["words"].split():
            self._enter(word)

    def tokenise(self, text: str, *, learning: bool = False) -> list[Tokens]:
        analyse = self._enter if learning else lambda sentence: tuple(token for token, _ in _analysed(sentence))
        sentences = list(filter(None, map(analyse, _SENTENCE.findall(tidy(text)))))
        for tokens in sentences if learning else ():
            kinds = [START, *(self._morphemes[token].kind for token in tokens), END]
            self._kind_pairs.update(pairwise(kinds))
            self._kinds_followed.update(kinds[:-1])
        return sentences

    def parses(self, start: str) -> list[Parse]:
        """Nothing marks where a word starts, so every place is tried, by the likeliest divisions of what is before."""
        typed = re.split("[。!?！？\n]", start)[-1][-_CONTEXT:]
        best: list[list[tuple[float, Tokens]]] = [[(1, (START,))], *([] for _ in typed)]
        found = []
        for at in range(len(typed) + 1):
            for chance, history in sorted(best[at], reverse=True)[:_BEAM]:
                if (partial := _kana(typed[at:])) in self._by_start or not partial:
                    found.append(Parse(start[: len(start) - len(typed) + at], history, partial, chance))
                if at == len(typed):
                    continue
                if not typed[at].isalnum():
                    best[at + 1].append((chance, history))
                    continue
                best[at + 1].append((chance * _UNKNOWN_KANA, (_UNKNOWN,)))
                for stop in range(at + 1, min(len(typed), at + _LONGEST_TOKEN) + 1):
                    if tokens := self._by_form.get(_kana(typed[at:stop])):
                        chances = self.chances(history, list(tokens))
                        best[stop] += [(chance * chances[token], (*history, token)) for token in tokens]
        return found

    def background(self, history: Tokens, token: str) -> float:
        before, kind = (self._morphemes.get(t, self._morphemes[_UNKNOWN]).kind for t in (history[-1], token))
        of_kind = (self._kind_pairs.get((before, kind), 0) + 0.02) / (self._kinds_followed[before] + 2)
        if token not in self._morphemes:
            return float(_UNKNOWN_KANA ** len(token))
        return of_kind if token == END else of_kind * self._uses[token] / self._kinds[kind]

    def starting_with(self, partial: str, breadth: int) -> list[str]:
        return (
            list(self._by_start.get(partial, ())) if partial else [t for t, _ in self._uses.most_common(breadth // 10)]
        )

    def fits(self, token: str, partial: str) -> bool:
        return token in self._by_start.get(partial, ()) if partial else token != END

    def keys(self, tokens: Tokens) -> str:
        return "".join(self._morphemes[token].kana for token in tokens)

    def written(self, parse: Parse, tokens: Tokens) -> str:
        return "".join(tokens)

    def forms(self, text: str) -> tuple[str, ...]:
        spoken = "".join(part.kana for sentence in _SENTENCE.findall(tidy(text)) for _, part in _analysed(sentence))
        return re.sub(r"\W", "", _kana(tidy(text))), spoken

    def _enter(self, sentence: str) -> Tokens:
        found = _analysed(sentence)
        for token, morpheme in found:
            if token not in self._morphemes:
                self._morphemes[token] = morpheme
                for form in (morpheme.kana, _kana(token)):
                    self._by_form[form][token] = None
                    for stop in range(1, len(form) + 1):
                        # On a kana keyboard が is か and then a mark, so か may be the start of it.
                        unmarked = unicodedata.normalize("NFD", form[stop - 1])[0].translate(_PLAIN_KANA)
                        self._by_start[form[:stop]][token] = self._by_start[form[: stop - 1] + unmarked][token] = None
            self._uses[token] += 1
            self._kinds[self._morphemes[token].kind] += 1
        return tuple(token for token, _ in found)


def _kana(text: str) -> str:
    return text.translate(HIRAGANA).lower()


def _analysed(sentence: str) -> list[tuple[str, _Morpheme]]:
    found = []
    for feature in open_jtalk().run_mecab(sentence) if re.search(r"\w", sentence) else ():
        fields: list[str] = f"{feature},,".split(",")  # An unknown word has no reading.
        surface, part, subpart, _, _, conjugation, form, _, reading = fields[:9]
        written = unicodedata.normalize("NFKC", surface)
        kana = written if re.fullmatch("[ぁ-ヺー]+", written) else reading.replace(":", "").strip("*") or written
        if part in ("助詞", "助動詞"):  # Each is a kind of its own.
            found.append((written, _Morpheme(_kana(kana), part + written)))
        elif part != "記号":
            conjugation = conjugation if form == "連用タ接続" else ""  # It decides between て and で.
            found.append((written, _Morpheme(_kana(kana), part + subpart + form + conjugation)))
    return found
