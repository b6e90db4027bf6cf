"""The traveller's text as the readers see it: simplified for matching, with each part read only once."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache

from anyascii import anyascii

Span = tuple[int, int]

TAKEN = "\0"  # stands in for each character that a reader has understood
LETTERS = r"[^\W\d_]+"
CONTEXT_CHARACTERS = 80  # how far to either side a word's meaning can depend on its neighbours
LAST_LATIN_LETTER = 0x24F

AND = r"(?:and|&|\+|plus|und|et|y|e|en|och|og|i|ja|и)"


@lru_cache(maxsize=4096)
def _simple_character(character: str) -> str:
    category = unicodedata.category(character)
    if character in "\n\r•|":
        return ";"
    if character in "→➔➜➡⇒":
        return ">"
    if character in "’‘`´":
        return "'"
    if category == "Pd" or character in "−~":
        return "-"
    if category in ("Cf", "Mn"):
        return ""
    if category[0] in "ZC" or category == "So" or character in "*_":
        return " "
    bare = "".join(part for part in unicodedata.normalize("NFKD", character) if not unicodedata.combining(part))
    if category == "Nd" or (category[0] == "L" and ord(character) <= LAST_LATIN_LETTER):
        bare = anyascii(bare)
    return bare.lower()


def simple(text: str) -> str:
    """Lower case without accents. Unlike `fold`, it keeps punctuation, currency signs and other scripts."""
    return "".join(map(_simple_character, text))


@cache
def compiled(pattern: str) -> re.Pattern[str]:
    """Patterns may be written with accents, which are dropped as they are from the text."""
    return re.compile(re.sub(r"[^\x00-\x7f]", lambda letter: simple(letter[0]), pattern))


def whole(pattern: str) -> re.Pattern[str]:
    return compiled(rf"(?<![^\W_])(?:{pattern})(?![^\W_])")


def is_just(pattern: str, text: str) -> bool:
    return compiled(pattern).fullmatch(simple(text).strip()) is not None


def word_set(words: str) -> frozenset[str]:
    return frozenset(simple(word) for word in words.split())


class Words:
    def __init__(self, text: str) -> None:
        self.text = text
        self._offsets: list[int] = []
        characters: list[str] = []
        for offset, typed in enumerate(text):
            for character in _simple_character(typed):
                if character != " " or (characters and characters[-1] != " "):
                    characters.append(character)
                    self._offsets.append(offset)
        self.plain = "".join(characters)
        self.left = self.plain  # the same, with what has been read struck out

    def find(self, pattern: str) -> Iterator[re.Match[str]]:
        """Whole words among those not yet read."""
        return whole(pattern).finditer(self.left)

    def take(self, span: Span) -> None:
        start, end = span
        self.left = self.left[:start] + TAKEN * (end - start) + self.left[end:]

    def take_all(self, pattern: str) -> list[re.Match[str]]:
        found = list(self.find(pattern))
        for match in found:
            self.take(match.span())
        return found

    def typed(self, span: Span) -> str:
        """As the traveller wrote it."""
        start, end = span
        return " ".join(self.text[self._offsets[start] : self._offsets[end - 1] + 1].split()) if start < end else ""

    def before(self, position: int, pattern: str) -> re.Match[str] | None:
        """The pattern, if it comes just before this position, read or not."""
        ending = compiled(rf"(?<![^\W_])(?:{pattern}) ?$")
        return ending.search(self.plain, max(0, position - CONTEXT_CHARACTERS), position)

    def after(self, position: int, pattern: str) -> re.Match[str] | None:
        """The pattern, if it comes just after this position, read or not."""
        return compiled(rf" ?(?:{pattern})(?:(?<![^\W_])|(?![^\W_]))").match(self.plain, position)

    def widened(self, span: Span, before: str = "", after: str = "") -> Span:
        lead = self.before(span[0], before) if before else None
        tail = self.after(span[1], after) if after else None
        return lead.start() if lead else span[0], tail.end() if tail else span[1]
