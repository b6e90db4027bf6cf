"""Keeps only the sentences that say nothing beyond the facts: no other place, price or time."""

import re
from itertools import pairwise

from anyascii import anyascii

from planner.assist.numbers import in_figures
from planner.assist.words import KINDS_OF_PLACE, LINKING, ORDINARY, PRAISE, stem, stems
from planner.trip.text import fold

FEWEST_WORDS = 3
_SENTENCE_END = re.compile(r"(?<=[.!?])(?<!\bSt\.)(?<!\bMt\.)(?<![ap]\.m\.)\s+")
_MARKUP = re.compile(r"[<>{}\[\]|\\*#_=@]|https?:|www\.|\w\.(?:com|org|net)\b")
_SYMBOLS = {"$": "usd", "€": "eur", "£": "gbp", "¥": "jpy"}
_CURRENCIES = {"dollar": "usd", "euro": "eur", "pound": "gbp", "yen": "jpy"}
_CLOCK = re.compile(r"\b(\d\d?)(?:[:.](\d\d))? ?([ap])\.?m\b|\b(\d\d?):(\d\d)\b")
# Claims about price or opening that are made of ordinary words.
_CLAIMS = re.compile(
    r"\bfree\b|\bno (?:charge|cost|ticket|need to (?:pay|book))"
    r"|\bopen (?:\w+ )?(?:late|early|daily|all|every)|\bclose[sd]\b"
)
_FREE_TIME = re.compile(r"\bfree (?=time|morning|afternoon|evening|day)|(?<=feel )free|(?<=evening )free")
# Long words with these endings describe; they do not name.
_DESCRIBING = re.compile(r"[a-z]{4,}(?:ful|ous|ive|able|ible|less|ness|ment|tion|ical|ally|ized|ised|ated)s?$")
_VISITING = stems("visit explore see discover enjoy admire tour browse")


def grounded(text: str, facts: str) -> str:
    known = Facts(facts)
    return " ".join(sentence for sentence in sentences(text) if known.bear_out(sentence))


def sentences(text: str) -> list[str]:
    """Those that are whole, each once."""
    whole = (
        part for part in _SENTENCE_END.split(" ".join(text.split())) if part.rstrip("\"”')").endswith(tuple(".!?"))
    )
    return [sentence for sentence in dict.fromkeys(whole) if len(sentence.split()) >= FEWEST_WORDS]


class Facts:
    def __init__(self, text: str) -> None:
        self._text = text.lower()
        self._stems = stems(text) | frozenset(_words(text))
        self._pairs = {pair for phrase in _phrases(text) for pair in pairwise(_words(phrase))}
        self._figures = _figures(text)
        self._named = {word for phrase in _phrases(text) for run in _capitalised(phrase) for word in run} - ORDINARY

    def bear_out(self, sentence: str) -> bool:
        sentence = _FREE_TIME.sub("", sentence)
        return (
            not _MARKUP.search(sentence)
            and _figures(sentence) <= self._figures
            and all(claim in self._text for claim in _CLAIMS.findall(sentence.lower()))
            and all(self._knows(word) for word in fold(_without_figures(sentence)).split())
            and all(self._has_names_of(phrase, opens=not index) for index, phrase in enumerate(_phrases(sentence)))
        )

    def _knows(self, word: str) -> bool:
        return stem(word) in self._stems or stem(word) in ORDINARY or bool(_DESCRIBING.match(word))

    def _has_names_of(self, phrase: str, *, opens: bool) -> bool:
        """Known words can still be put together into an unknown name: "Tokyo" and "Tower", "old" and "bridge"."""
        first, _, rest = phrase.strip().partition(" ")
        if opens and stems(_without_figures(first)) <= ORDINARY:
            phrase = f"{first.lower()} {rest}"
        for run in _capitalised(phrase):
            if not (set(run) <= self._stems and set(pairwise(run)) <= self._pairs):
                return False
        return all(pair in self._pairs or not self._is_a_name(*pair) for pair in pairwise(_words(phrase)))

    def _is_a_name(self, first: str, second: str) -> bool:
        if second in KINDS_OF_PLACE:
            return first not in LINKING | PRAISE | _VISITING
        if first in KINDS_OF_PLACE and second == "of":
            return True
        return first in self._named and second in self._named


def _words(text: str) -> list[str]:
    """Stems, with a possessive as a word of its own."""
    return [stem(word) for word in fold(re.sub(r"['’]s\b", " s", text)).split()]


def _phrases(text: str) -> list[str]:
    return re.split(r"[,;:()\n!?–—]|(?<!\bSt)(?<!\bMt)\.(?: |$)", text)


def _capitalised(phrase: str) -> list[list[str]]:
    """Each run of capitalised words, without the little words that open a title."""
    runs: list[list[str]] = [[]]
    for word in phrase.split():
        name, possessive, _ = word.replace("’", "'").partition("'s")
        if name.lstrip("\"“'")[:1].isupper() and not set(_words(name)) <= LINKING | {"day"}:
            runs[-1] += _words(name)
            if not possessive:
                continue
        runs.append([])
    return [run for run in runs if run]


def _in_plain_figures(text: str) -> str:
    text = re.sub(r"([$€£¥]) ?(\d[\d,]*(?:\.\d+)?)", r"\2\1", text.lower())
    text = anyascii(re.sub(r"[$€£¥]", lambda symbol: f" {_SYMBOLS[symbol[0]]} ", text))
    text = re.sub(r"(?<!at )(?<!by )\bone (?=of\b|can\b|that\b|last\b|more\b)", "", text)
    text = re.sub(r"\ban? (?=hour\b|dollar\b|euro\b|pound\b)", "1 ", text)
    return _CLOCK.sub(_on_the_24_hour_clock, in_figures(text))


def _on_the_24_hour_clock(clock: re.Match[str]) -> str:
    if clock[3]:
        return f"{int(clock[1]) % 12 + 12 * (clock[3] == 'p')}:{clock[2] or '00'}"
    return f"{int(clock[4])}:{clock[5]}"


def _without_figures(text: str) -> str:
    return re.sub(r"\d+(?:st|nd|rd|th)?|\b(?:dollar|euro|pound|yen)s?\b", " ", _in_plain_figures(text))


def _figures(text: str) -> set[tuple[str, str]]:
    """Each number with what it counts, so that "4 days" in the facts does not vouch for "4 euros"."""
    figures = set()
    for day, number, unit in re.findall(r"(\bday )?(\d+(?:[.:]\d+)?)[ -]*([a-z]*)", _in_plain_figures(text)):
        unit = _CURRENCIES.get(unit.removesuffix("s"), stem(unit))
        figures.add((number, "day number" if day else "" if ":" in number else unit))
    return figures
