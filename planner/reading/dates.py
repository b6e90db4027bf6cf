"""Finds dates and ranges of dates in a text. `period` decides which days they mean."""

import re
from dataclasses import dataclass, replace
from datetime import date
from typing import Literal, Self

from planner.reading import languages
from planner.reading.lengths import UNITS
from planner.reading.party import COUNTED_PEOPLE
from planner.reading.words import LETTERS, Span, Words, compiled, is_just, word_set

Role = Literal["start", "end", "on"]


@dataclass(frozen=True)
class Day:
    """A date as written, which may lack its year or month, or not exist."""

    day: int
    month: int | None = None
    year: int | None = None
    weekday: int | None = None
    order: Literal["certain", "day first", "month first", "either"] = "certain"

    @classmethod
    def of(cls, day: date) -> Self:
        return cls(day.day, day.month, day.year)


@dataclass(frozen=True)
class When:
    span: Span
    typed: str
    first: Day
    last: Day | None = None
    role: Role | None = None


_ORDINAL_WORDS = (
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth twentieth"
)
_ORDINALS = {word: day for day, word in enumerate(_ORDINAL_WORDS.split(), 1)}
_ORDINALS |= {"thirtieth": 30, "premier": 1, "primero": 1, "primo": 1, "primeiro": 1}
_TOKEN = (
    r"(?P<iso>(?<!\d)\d{4}(?P<dash>[-/.])\d\d?(?P=dash)\d\d?(?!\d))"
    r"|(?P<figures>(?<!\d)\d\d?(?P<mark>[-/.])\d\d?(?P=mark)(?:\d{4}|\d\d)(?![\d/]|\.\d)"
    r"|(?<!\d)\d\d?\. \d\d?\. \d{4}|(?<![\d/])\d\d?/\d\d?(?![\d/])|(?<!\d)\d\d?\.\d\d?\.(?!\d)"
    r"|(?<!\d)\d\d?\.[01]\d(?!\d))|(?P<number>\d+)(?P<suffix>(?:st|nd|rd|th|er|e|o|de|ste|:e|:a|-?го)(?!\w))?"
    rf"|(?P<short_year>'\d\d(?!\d))|(?:twenty|thirty)[ -](?:{'|'.join(list(_ORDINALS)[:9])})|t/m|{LETTERS}|\S"
)
_SKIPPED = word_set(". ' the of de del d den dem le el il l lo dia r г года roku 年 日")
_UNTIL = word_set("- > to until till til thru through bis zum au jusqu a al all hasta ate ao fino tot t/m do по до έως")
_AND = word_set("and & und et y e en och og i и")
_STARTS = (
    r"from|start\w*|begin\w*|arriv\w*|land\w*|leav\w*|depart\w*|out|check[ -]?in|ab|vom|anreise|partir d[eu]l?|du|dès"
    r"|départ|desde|dal|vanaf|van|od|från|fra|с|ida|llegada"
)
_ENDS = (
    r"until|till|til|through|to|end\w*|conclud\w*|finish\w*|return\w*|back|home|check[ -]?out"
    r"|bis(?: zum)?|zurück|abreise|jusqu'au|retour|hasta|vuelta|regreso|fino al|ritorno|até|volta|tot|terug|до"
)
_BEFORE_A_DATE = r"(?:(?: date| by| on| the| am| le| el| il| op| dia|:))*"

# Each token is one letter of a shape: n a day's number, M a month, y a year, W a weekday, F a date in figures,
# - a word such as "to", & a word such as "and". Shapes are tried in this order.
_WEEKDAY = "(?:W,?)?"
_YEAR = "(?:,?y)?"
_DATE = f"{_WEEKDAY}(?:F|n-M-[yn]|yMn|nM(?!n){_YEAR}|Mn(?!M(?!n)){_YEAR}|nM(?!n[-&]|n,?y){_YEAR})"
_SHAPES = re.compile(
    f"(?P<a1>{_DATE}),?(?:-+|&)(?P<a2>{_DATE})"
    f"|(?P<b1>{_WEEKDAY}n)(?:-+|&)(?P<b2>{_WEEKDAY}(?:F|nM(?!n){_YEAR}))"
    f"|(?P<c1>{_WEEKDAY}y?Mn)(?:-+|&)(?P<c2>{_WEEKDAY}n(?!M){_YEAR})"
    f"|(?P<d1>{_WEEKDAY}nM{_YEAR})-+(?P<d2>{_WEEKDAY}n)(?![Mn])"
    f"|(?P<e1>{_DATE})"
)


@dataclass(frozen=True)
class _Token:
    shape: str
    span: Span
    value: int = 0
    figures: Day | None = None


def read_dates(words: Words) -> list[When]:
    tokens = [token for match in compiled(_TOKEN).finditer(words.left) if (token := _token(words, match))]
    found = []
    for match in _SHAPES.finditer("".join(token.shape for token in tokens)):
        ends = [tokens[slice(*match.span(name))] for name, text in match.groupdict().items() if text]
        span = (ends[0][0].span[0], ends[-1][-1].span[1])
        if not _is_a_date(words, span, ends):
            continue
        first, *last = map(_day, ends)
        if not last and (until := words.after(span[1], r"- ?(\d\d?)(?![\d/.])")) and first.order != "certain":
            last, span = [replace(first, day=int(until[1]), order="certain", month=None)], (span[0], until.end())
        found.append(When(span, words.typed(span), first, last[0] if last else None, role_at(words, span[0])))
        words.take(widened_by_role(words, span))
    return found


def role_at(words: Words, position: int) -> Role | None:
    somewhere_on = rf"(?: {LETTERS}){{1,4}} on(?: the)?"
    if words.before(position, rf"(?:back|home|before|return\w*|end\w*|finish\w*){somewhere_on}"):
        return "end"
    if words.before(position, rf"(?:arriv|land|fly|leav|depart|start)\w*{somewhere_on}"):
        return "start"
    if words.before(position, rf"(?:{_ENDS}){_BEFORE_A_DATE}"):
        return "end"
    if words.before(position, rf"(?:{_STARTS}){_BEFORE_A_DATE}"):
        return "start"
    return "on" if words.before(position, r"on(?: the)?|am|le|el|il|op") else None


def widened_by_role(words: Words, span: Span) -> Span:
    return words.widened(span, before=rf"(?:{_ENDS}|{_STARTS}|between|on|del|de){_BEFORE_A_DATE}")


def _token(words: Words, match: re.Match[str]) -> _Token | None:
    text, span = match[0], match.span()
    if match["iso"] or match["figures"]:
        return _Token("F", span, figures=_in_figures(text))
    if match["short_year"]:
        return _Token("y", span, 2000 + int(text[1:]))
    if digits := match["number"]:
        if len(digits) == 4 and digits[:2] in ("19", "20", "21"):
            return _Token("y", span, int(digits))
        things = rf"{UNITS}|{COUNTED_PEOPLE}|cities|stars?|:\d\d|(?<=\d)d(?!')"
        counts_things = not match["suffix"] and words.after(span[1], things)
        return _Token("n", span, int(digits)) if len(digits) <= 2 and not counts_things else _Token("x", span)
    return None if text in _SKIPPED else _word(text, span)


def _word(text: str, span: Span) -> _Token:
    tens, _, ordinal = text.replace("-", " ").rpartition(" ")
    if ordinal in _ORDINALS:
        return _Token("n", span, _ORDINALS[ordinal] + {"twenty": 20, "thirty": 30}.get(tens, 0))
    for shape, names in (("M", languages.months()), ("W", languages.weekdays())):
        if text in names:
            return _Token(shape, span, names[text])
    if month := languages.misspelt_month(text):
        return _Token("M", span, month)
    return _Token("-" if text in _UNTIL else "&" if text in _AND else "," if text == "," else "x", span)


def _in_figures(text: str) -> Day:
    parts = re.findall(r"\d+", text)
    first, second, *rest = map(int, parts)
    if len(parts[0]) == 4:
        return Day(rest[0], second, first)
    year = rest[0] + (2000 if len(parts[2]) == 2 else 0) if rest else None
    if first <= 12 < second:
        return Day(second, first, year, order="month first")
    if first == second:
        return Day(first, second, year)
    # Nobody who puts the month first writes dates with full stops.
    return Day(first, second, year, order="day first" if first > 12 or "." in text else "either")


def _day(tokens: list[_Token]) -> Day:
    numbers = [token.value for token in tokens if token.shape == "n"]
    named = {token.shape: token.value for token in tokens}
    if figures := next((token.figures for token in tokens if token.figures), None):
        return replace(figures, weekday=named.get("W"))
    year = 2000 + numbers[1] if len(numbers) > 1 else named.get("y")
    return Day(numbers[0], named.get("M"), year, named.get("W"))


def _is_a_date(words: Words, span: Span, ends: list[list[_Token]]) -> bool:
    """Rules out "24/7", "4.10 km", "2 may join" and "3 out of 4", where a number only happens to look like a date."""
    tokens = [token for end in ends for token in end]
    text = words.plain[slice(*span)]
    if len(ends) > 1 or any(token.shape == "y" for token in tokens):
        return True
    if is_just(r"24/7|50/50|1/2|\d\d?\.\d\d", text):
        return "." in text and role_at(words, span[0]) is not None
    month = next((words.plain[slice(*token.span)] for token in tokens if token.shape == "M"), None)
    if month is None or month in languages.english_months():
        return not words.after(span[1], r"be|join|come|want|need|have|not") or month != "may"
    is_everyday_word = month in ("out", "set", "ago", "pro", "led", "des", "sie", "lip", "gen", "mag", "ara")
    return not is_everyday_word and (tokens[0].shape != "M" or len(month) > 4 or month in languages.full_months())
