"""Whether the traveller's words support what a model read in them.

A small model fills in every field it is offered, and will quote anything as its reason. So a value needs two keys: the
model must choose it, and code must find a cue for that very value among the words that nobody has read. The cues are
too loose to decide alone ("easy" is not always a pace), and a field with no cue at all is never asked about.
"""

import re
from abc import ABC, abstractmethod
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from planner.assist.numbers import in_figures
from planner.assist.shapes import list_of, one_of, text_of
from planner.reading.everyday import FUNCTION_WORDS
from planner.reading.negation import is_negated
from planner.reading.words import TAKEN, Span, Words, simple, whole

NOT_SAID = "not said"
MOST_PHRASES = 3
PHRASE_CHARACTERS = 40
SMALLEST_BUDGET = 50  # below this, a number is a count of days or people
_CLAUSE_END = r"[.,!?](?: |$)|;| but "
_SENTENCE_END = r"[.!?](?: |$)|;"

_COMING = r"with|bring\w*|taking|coming|join\w*|along|in tow|plus|me|myself|and i|of us|we are|we're"
_NOT_COMING = r"(?:visit|see)\w* (?:my|our)|leaving|without|staying|lives?|told|recommend\w*|says?|said"


class Unread(Words):
    """The whole text, with all but the unread parts struck out."""

    def __init__(self, text: str, unread: str) -> None:
        super().__init__(text)
        left = [TAKEN] * len(self.plain)
        for part in filter(None, (" ".join(part.split()) for part in simple(unread).split(";"))):
            if found := whole(re.escape(part)).search(self.plain) or re.search(re.escape(part), self.plain):
                left[found.start() : found.end()] = part
        self.left = "".join(left)

    def around(self, span: Span, ends: str = _CLAUSE_END) -> Span:
        """The clause that holds the span."""
        breaks = list(re.finditer(ends, self.plain))
        start = max((found.end() for found in breaks if found.end() <= span[0]), default=0)
        return start, min((found.start() for found in breaks if found.start() >= span[1]), default=len(self.plain))

    def clauses_with(self, cue: str, ends: str = _CLAUSE_END) -> list[str]:
        spans = dict.fromkeys(self.around(found.span(), ends) for found in self.find(cue))
        return [self.plain[start:end] for start, end in spans]

    def sentences(self) -> str:
        """As typed, those that have something unread."""
        spans = dict.fromkeys(
            self.around(part.span(), _SENTENCE_END) for part in re.finditer(rf"\w[^{TAKEN}.;!?]*", self.left)
        )
        return ". ".join(map(self.typed, spans))

    def copied(self, phrase: str) -> Span | None:
        """Where the traveller wrote this phrase, if part of it is unread."""
        phrase = simple(phrase).strip(" .,;!?\"'")
        if FUNCTION_WORDS.issuperset(phrase.split()):
            return None
        spans = (found.span() for found in whole(re.escape(phrase)).finditer(self.plain))
        return next((span for span in spans if self.left[span[0] : span[1]].strip(TAKEN + " ")), None)


@dataclass(frozen=True)
class Evidence(ABC):
    question: str  # how the prompt describes the field

    @abstractmethod
    def is_touched_on(self, words: Unread) -> bool: ...

    @abstractmethod
    def shape(self) -> Any: ...

    @abstractmethod
    def supported(self, said: Any, words: Unread) -> str | None:
        """The field's text for the form, if the words bear the answer out."""


@dataclass(frozen=True)
class Choice(Evidence):
    """One of a fixed list, which counts when a cue for that option is there and is not turned down."""

    cues: dict[str, str]

    def is_touched_on(self, words: Unread) -> bool:
        return any(self.supported(option, words) for option in self.cues)

    def shape(self) -> Any:
        return one_of([*self.cues, NOT_SAID])

    def supported(self, said: str, words: Unread) -> str | None:
        found = words.find(self.cues[said]) if said in self.cues else ()
        return said if any(not is_negated(words, cue.span(), reach=3) for cue in found) else None


@dataclass(frozen=True)
class Phrase(Evidence):
    """Words copied from the text, which count when their clause shows that they play this part."""

    before: str = ""  # a cue that must come earlier in the clause,
    after: str = ""  # or one that must come later
    holds: str = r"\w+"  # what the phrase itself must contain
    never_after: str = r"(?!)"
    negative: bool = False  # the cue itself is a "no"
    many: bool = False

    def is_touched_on(self, words: Unread) -> bool:
        return any(self._plays_its_part(found.span(), words) for found in words.find(self.holds))

    def shape(self) -> Any:
        return list_of(text_of(PHRASE_CHARACTERS), MOST_PHRASES) if self.many else text_of(PHRASE_CHARACTERS)

    def supported(self, said: str | list[str], words: Unread) -> str | None:
        spans = filter(None, map(words.copied, [said] if isinstance(said, str) else said))
        kept = (
            words.typed(span)
            for span in spans
            if whole(self.holds).search(words.plain, *span) and self._plays_its_part(span, words)
        )
        return ", ".join(dict.fromkeys(kept)) or None

    def _plays_its_part(self, span: Span, words: Unread) -> bool:
        start, end = words.around(span)
        if whole(self.never_after).search(words.plain, start, span[1]):
            return False
        if not self.negative and is_negated(words, span):
            return False
        return bool(
            (self.before and whole(self.before).search(words.plain, start, span[0]))
            or (self.after and whole(self.after).search(words.plain, span[1], end))
        )


@dataclass(frozen=True)
class Headcount(Evidence):
    """A number of people, which counts when the people named in the text add up to it."""

    one: str  # words for one person
    several: str  # words that follow a number
    pairs: str
    with_writer: bool = False

    def is_touched_on(self, words: Unread) -> bool:
        return bool(self._totals(words))

    def shape(self) -> Any:
        return one_of([*map(str, range(1, 13)), NOT_SAID])

    def supported(self, said: str, words: Unread) -> str | None:
        return said if said.isdecimal() and int(said) in self._totals(words) else None

    def _totals(self, words: Unread) -> set[int]:
        anyone = f"{self.one}|{self.several}|{self.pairs}"
        about_company = (text for text in words.clauses_with(anyone, _SENTENCE_END) if whole(_COMING).search(text))
        clauses = in_figures(", ".join(about_company))
        if whole(_NOT_COMING).search(clauses):
            return set()
        named = len(set(whole(f"(?:{self.one})(?!'s)").findall(clauses))) + 2 * len(
            set(whole(self.pairs).findall(clauses))
        )
        counted = sum(int(count) for count in whole(rf"(\d\d?) (?:\w+ ){{0,2}}?(?:{self.several})").findall(clauses))
        if not (named or counted):
            return set()
        with_writer = named + counted + self.with_writer
        return {with_writer} if named else {counted, with_writer}


@dataclass(frozen=True)
class Amount(Evidence):
    """A sum for the whole trip, which counts when that number stands in a clause about money."""

    cue: str
    currencies: dict[str, str]

    def is_touched_on(self, words: Unread) -> bool:
        return bool(self._sums(words))

    def shape(self) -> Any:
        return text_of(12)

    def supported(self, said: str, words: Unread) -> str | None:
        with suppress(KeyError, IndexError):
            return self._sums(words)[re.findall(r"\d+", in_figures(simple(said)))[0]]
        return None

    def _sums(self, words: Unread) -> dict[str, str]:
        sums = {}
        for clause in map(in_figures, words.clauses_with(self.cue)):
            if re.search(r"\b(?:per|each|apiece|a (?:day|night|head|week)|daily|nightly)\b", clause):
                continue
            currency = next((code for code, cue in self.currencies.items() if whole(cue).search(clause)), "")
            for number in re.findall(r"\b\d{2,9}\b", clause):
                if int(number) >= SMALLEST_BUDGET and number in in_figures(words.left):
                    sums[number] = f"{number} {currency}".strip()
        return sums
