"""Part of a message, with its names, days and times replaced by markers so that patterns can match its shape.

"Move the Uffizi to Sunday at 4pm" has the shape "move the PLACE to DAY at TIME".
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from planner.atlas import gazetteer
from planner.reading.counts import count_of
from planner.reading.money import Amount, read_amounts
from planner.reading.places import read_mentions
from planner.reading.words import Span, Words, compiled, simple, whole
from planner.talk.calendar import CLOCK, SMALL_NUMBER, take_days
from planner.talk.spotting import Spotter, is_everyday

LEAST_PROMINENCE = 30_000  # of a town that is not on the trip; below it, many everyday words are villages
NUMBER = rf"\d+|{SMALL_NUMBER}|a couple(?: of)?|an?"
SUM = r"[$€£¥]? ?\d[\d,.]*(?: ?k)?"

_PART = (
    r"(?<!the )first thing|(?:before|after) (?:lunch|dinner)|mornings?|afternoons?|evenings?|at night|(?<=\0 )night"
    r"|sunset"
)
_LENGTH = (
    rf"(?P<halves>half(?: an |[ -])hour|half (?:a|the) day|all day|(?:a|the) (?:whole|full) day)"
    r"|(?<!an )(?<!one )(?P<ninety>hour and a half)"
    rf"|(?P<count>\d+(?:\.\d+)?|{NUMBER}|fifteen|twenty|thirty|forty(?:[ -]five)?|ninety"
    rf"|another)(?P<early> and a half)?"
    r"[ -]?(?:(?P<extra>more|extra) |full |whole |good |solid )?(?:(?P<hours>hours?|hrs?|h)(?:(?P<late> and a half)"
    r"|(?P<quarter> and a quarter)| ?(?:and )?(?P<rest>\d\d)(?: ?min\w*)?)?|min(?:ute)?s?)"
)
_DAY_MINUTES, _HALF_DAY_MINUTES = 7 * 60, 4 * 60


@dataclass
class Clause:
    text: str
    shape: str
    marked: list[tuple[str, str]] = field(default_factory=list)  # each marker in turn, with the words as typed

    @classmethod
    def of_all(cls, clauses: Sequence["Clause"]) -> "Clause":
        text, shape = ". ".join(each.text for each in clauses), ". ".join(each.shape for each in clauses)
        return cls(text, shape, [marked for each in clauses for marked in each.marked])

    def has(self, pattern: str, unless: str = "") -> re.Match[str] | None:
        found = whole(pattern).search(self.shape)
        return None if found and unless and self.has(unless) else found

    def opens(self, pattern: str) -> re.Match[str] | None:
        return whole(pattern).match(self.shape)

    def is_just(self, pattern: str) -> re.Match[str] | None:
        return compiled(pattern).fullmatch(self.shape)

    def all(self, marker: str) -> list[str]:
        return [typed for name, typed in self.marked if name == marker]

    def first(self, marker: str, after: str = "") -> str:
        """The words of the first such marker, or of the first that directly follows a pattern."""
        found = self.has(rf"(?:{after}) (?:the |our |a )?{marker}" if after else marker)
        return self.all(marker)[self.shape[: found.end()].count(marker) - 1] if found else ""

    def typed(self, match: re.Match[str], group: int | str = 0) -> str:
        """Part of the shape, as the traveller wrote it."""
        marked = iter(self.marked[len(re.findall("[A-Z]+", self.shape[: match.start(group)])) :])
        plain = simple(re.sub("[A-Z]+", lambda _: next(marked)[1], match[group])).strip()
        words = Words(self.text)
        start = words.plain.find(plain)
        return words.typed((start, start + len(plain))) if start >= 0 else plain

    @property
    def when(self) -> str:
        """Without a time that is turned down: "at night, not in the morning"."""
        refusing = r"(?:not|instead of|rather than)(?: in| at)?"
        parts, times = (
            [each for each in self.all(kind) if each != self.first(kind, refusing)] for kind in ("PART", "TIME")
        )
        return " ".join((*parts[:1], *times[-1:]))

    @cached_property
    def amounts(self) -> list[Amount]:
        return read_amounts(Words(self.text))

    @property
    def sum(self) -> str:
        """The first sum of money, with or without its currency."""
        if self.amounts:
            return self.amounts[0].typed
        bare = self.has(r"\d[\d,.]*\d(?: ?k)?(?! ?%)|\d(?:\.\d)? ?k|(?:a couple|\w+) (?:hundred|thousand|grand)")
        rates = read_amounts(Words(f"budget {self.shape[bare.start() :]}")) if bare else []
        return rates[0].typed.removeprefix("budget ") if rates else bare[0] if bare else ""


def clause_of(text: str, spotter: Spotter) -> Clause:
    words = Words(text.strip().replace("couple of hundred", "couple hundred"))
    spans: dict[Span, str] = dict.fromkeys(spotter.take_places(words), "PLACE")
    spans |= {match.span(): "TIME" for match in words.take_all(r"\d\d?(?:[:.]\d\d)? ?[ap]\.?m|\d\d?:\d\d")}
    spans |= {match.span(): "TIME" for match in words.take_all(r"(?:(?<=at )|(?<=from )|(?<=by ))\d\d?h(?:\d\d)?")}
    spans |= {match.span(): "LENGTH" for match in words.take_all(_LENGTH)}
    spans |= dict.fromkeys(take_days(words), "DAY")
    for marker, pattern in (("TIME", CLOCK), ("PART", _PART)):
        spans |= {match.span(): marker for match in words.take_all(pattern)}
    spans |= dict.fromkeys(_take_towns(words, spotter), "TOWN")
    shape, position = "", 0
    for (start, end), marker in sorted(spans.items()):
        shape, position = shape + (words.plain[position:start] or " ") + marker, end
    shape = re.sub(r"""(?<![A-Z])["“”']([A-Z]+)["“”'](?![A-Z])""", r"\1", shape + words.plain[position:]).strip(
        " .,;!?"
    )
    return Clause(words.text, shape, [(marker, words.typed(span)) for span, marker in sorted(spans.items())])


def _take_towns(words: Words, spotter: Spotter) -> list[Span]:
    own = [match.span() for town in spotter.towns for match in words.take_all(re.escape(simple(town)))]
    _hide_strange_opening(words)
    others = [
        mention.span
        for mention in read_mentions(words, is_a_field=False)
        if mention.matches
        and mention.matches[0].prominence >= LEAST_PROMINENCE
        and mention.role != "sight"
        and (mention.typed[0].isupper() or _is_surely_a_town(mention.typed))
        and "\0" not in words.left[slice(*mention.span)]
        and not _is_an_opening_verb(words, mention.span)
    ]
    return [*own, *others]


def _hide_strange_opening(words: Words) -> None:
    """A request may open with a misspelt town, but a sentence here hardly does, and searching for one is slow."""
    first = re.match(r"([a-z']+)\W+\w+\W+\w", words.left)
    if first and not (is_everyday(first[1]) or gazetteer.matches(first[1]) or gazetteer.matches(first[0][:-1].strip())):
        words.left = "0" * first.end(1) + words.left[first.end(1) :]


def _is_an_opening_verb(words: Words, span: Span) -> bool:
    """ "Change it" has its capital for another reason than "Nice instead"."""
    return (
        span[0] == 0 and is_everyday(words.plain[: span[1]]) and not words.after(span[1], r"$|,|and|then|instead|too")
    )


def _is_surely_a_town(typed: str) -> bool:
    return bool(gazetteer.matches(typed)) and not is_everyday(simple(typed))


def minutes_of(length: str) -> int:
    """Of a LENGTH."""
    match = compiled(_LENGTH).fullmatch(simple(length))
    assert match
    if match["ninety"]:
        return 90
    if halves := match["halves"]:
        return 30 if "hour" in halves else _HALF_DAY_MINUTES if "half" in halves else _DAY_MINUTES
    count = float(match["count"]) if match["count"][0].isdigit() else count_of(match["count"]) or 1
    if not match["hours"]:
        return round(count)
    rest = 15 if match["quarter"] else int(match["rest"] or 0)
    return round(count * 60) + (30 if match["early"] or match["late"] else rest)
