"""Turning sentences into words: which phrase is used, and how men and numbers are written."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from zlib import crc32

from opsroom.airwar.missions.engagement import Aircraft
from opsroom.engine.errors import BrokenRule
from opsroom.engine.rules.outline import Phrases, Sentence, shipped_phrases
from opsroom.engine.wording import Joined, Words, compose, noun_for, spell

PHRASES = shipped_phrases(__package__, "phrases.toml")

_NUMBERS = (
    *("no", "one", "two", "three", "four", "five", "six"),
    *("seven", "eight", "nine", "ten", "eleven", "twelve"),
)
_PLACES = (
    *("first", "second", "third", "fourth", "fifth", "sixth"),
    *("seventh", "eighth", "ninth", "tenth", "eleventh", "twelfth"),
)


class Writer:
    """The same `seed` and the same sentences always give the same words."""

    def __init__(self, own: Phrases, seed: str) -> None:
        self._phrases, self._seed, self._uses = {**PHRASES, **own}, seed, Counter[str]()

    def knows(self, key: str) -> bool:
        return key in self._phrases

    def words(self, sentence: Sentence) -> Words:
        if not self.knows(sentence.key):
            raise BrokenRule(f"The rule set has no phrase {sentence.key!r}.")
        if not (ways := self._phrases[sentence.key]):
            return []
        # A phrase that is used again takes the next way of saying it.
        way = crc32(f"{self._seed}/{sentence.key}".encode()) + self._uses[sentence.key]
        self._uses[sentence.key] += 1
        values = {name: self._filled(each) for name, each in sentence.values.items()}
        men = sentence.values.get("men")
        was = "were" if isinstance(men, list) and men[1:] else "was"
        return compose(ways[way % len(ways)], was=was, **values)

    def _filled(self, value: object) -> object:
        if isinstance(value, Sentence):
            return Joined(self.words(value))
        return [self._filled(each) for each in value] if isinstance(value, list) else value

    def paragraph(self, sentences: Iterable[Sentence]) -> list[Words]:
        return [words for words in map(self.words, sentences) if words]


def in_print(paragraph: Iterable[Words], names: Mapping[str, str]) -> str:
    sentences = (spell(each, names) for each in paragraph)
    return " ".join(each[:1].upper() + each[1:] for each in sentences)


def spelled(number: int) -> str:
    return _NUMBERS[number] if 0 <= number < len(_NUMBERS) else str(number)


def so_many(number: int, thing: str, things: str = "") -> str:
    return f"{spelled(number)} {noun_for(number, thing, things)}"


def ordinal(number: int) -> str:
    if number <= len(_PLACES):
        return _PLACES[number - 1]
    is_a_teen = number % 100 in (11, 12, 13)
    return f"{number}{'th' if is_a_teen else {1: 'st', 2: 'nd', 3: 'rd'}.get(number % 10, 'th')}"


def by_type(aircraft: Sequence[Aircraft]) -> list[str]:
    """Such as "three Camels" and "one SPAD XIII", in the order that they first come."""
    types = Counter(each.type for each in aircraft).items()
    return [so_many(count, name, name if name.endswith("s") else "") for name, count in types]


def whose(aircraft: Aircraft) -> Sentence:
    return Sentence("aircraft", pilot=aircraft.pilot, type=aircraft.type)


def victories(score: float) -> str:
    """A score may have a share in it, such as 2.5."""
    return f"{score:g} victories" if score % 1 else so_many(int(score), "victory", "victories")


def so_many_missions(number: int) -> Sentence:
    """A rule set's phrases may call them games, or sorties."""
    return Sentence("a-mission" if number == 1 else "missions", count=spelled(number))
