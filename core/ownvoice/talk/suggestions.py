"""The choices and the next words that follow from a message's start. Slow, so a conversation does it off its thread."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ownvoice.recognition.hypothesis import CHOICES
from ownvoice.talk.converter import Converter
from ownvoice.talk.message import Message, ended
from ownvoice.talk.result import Result
from ownvoice.voice.board import read_board

NEXT_WORDS = 6  # What fits in a row at the largest text.


def suggest(message: Message, converter: Converter) -> Message:
    if message.searching:
        found = read_board(converter.voice).search(message.start)
        return replace(message, choices=tuple(found[:CHOICES]), next_words=())
    choices = list(filter(message.allows, converter.complete(message.start, message.heard, message.wrong_words)))
    # What was heard knows more than the language alone.
    words = message.words_that_follow(choices) if message.heard else []
    predicted = converter.predictor.words(message.start, NEXT_WORDS + len(message.wrong))
    words += [(word.label, word.text) for word in predicted]
    next_words = _best(message, words)
    if not choices and message.wrong:  # The utterance offers no other word, so the likeliest ones stand in.
        choices = _leading_to(next_words[:CHOICES], message, converter)
    return replace(message, choices=tuple(choices), next_words=next_words)


def recognised(heard: Result, converter: Converter) -> Message:
    """For an utterance that was converted with no recogniser."""
    again = converter.convert(heard.utterance.recorded, heard.utterance.recorded_rate)
    return Message(again.any_speech or again, again.candidates)


def with_spoken_word(heard_as: Sequence[str], message: Message, converter: Converter) -> Message:
    """The speaker has said the next word again, or gone on by voice. Each thing that it may be leads to a choice."""
    words = _best(message, ((word, ended(message.settled + word.rstrip(".。"))) for word in heard_as))
    if not words:
        return suggest(message, converter)
    return replace(message, choices=tuple(_leading_to(words, message, converter)), next_words=words, searching=False)


def _leading_to(words: Sequence[tuple[str, str]], message: Message, converter: Converter) -> list[str]:
    """For each next word, the whole text that then fits the utterance best."""
    completed = (converter.complete(start, message.heard) if message.heard else () for _, start in words)
    choices = (next(iter(texts), start.strip()) for texts, (_, start) in zip(completed, words, strict=True))
    return list(dict.fromkeys(choices))


def _best(message: Message, words: Iterable[tuple[str, str]]) -> tuple[tuple[str, str], ...]:
    distinct: dict[str, tuple[str, str]] = {}
    for word, start in words:
        if message.allows(start):
            distinct.setdefault(word.casefold().strip(".,?!。、"), (word, start))
    return tuple(distinct.values())[:NEXT_WORDS]
