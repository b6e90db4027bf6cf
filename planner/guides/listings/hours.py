"""Free-text opening hours as OpenStreetMap `opening_hours`. What is not plainly said is left unknown."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, groupby
from typing import NamedTuple

from opening_hours import validate

from planner.guides.listings.hour_words import DAYS, HOLIDAY, HOLIDAYS, MONTH, REST_OF_YEAR, WEEK, Token, tokens
from planner.guides.listings.spans import CLOCK, Span, Unreadable, minutes, overlap, within

MOST_CHARACTERS = 400
ALL_YEAR = ""
ASSUMED = 'open "times assumed"'

_SIDELINES = (
    r"(?:the |free )?(?:kitchen|ticket office|box office|tickets|food|happy hour|(?:guided )?tours?|gift shop|buffet"
    r"|set menu|mass(?:es)?|services?|lunch specials?|live music|breakfast until|call|phone|check)\b"
)
_NTH_DAY = "first|second|third|last|1st|2nd|3rd"
_MEALS = re.compile("breakfast|brunch|lunch|dinner")
_RESPELLINGS = {
    r"[‐‑‒–—―−~〜～]|--": "-",
    r"’": "'",
    "ː": ":",
    r"(?<![a-z'])t(?=-(?:f|sa|su|th)| w\b)": "tu",
    r"(?<=\d)(?:: |;|,)(?=[03]0\b)": ":",
    r"\b(mo|tu|we|th|f|fr|sa|su|m|w)\.(?=[-: ]+[a-z\d])": r"\1",
    # These move within a week, so a season runs between the days that it is sure to include.
    r"memorial day(?: weekend)?(?= ?(?:-|to|thr))": "may 31",
    r"(?:(?<=-)|(?<=- )|(?<=to )|(?<=through )|(?<=thru ))labou?r day(?: weekend)?": "sep 1",
    # A season's name adds nothing to its months.
    rf"\b(?:summer|winter|high|low|peak)(?:time)?(?: season| hours| months)?:? \(?(?=(?:\d+ "
    rf"|mid.)?{MONTH}[^,;:]*(?:-|to))": "",
    r"(?<=[\d ])([ap])\. ?m\b\.?": r"\1m",
    rf"\b(mon|tues?|wed|thur?s?|fri|sat|sun|exc|approx|{MONTH})\.(?! [a-z]{{5}})": r"\1 ",
    # The one part of a place that the hours are for. A second part makes them unreadable.
    r"^(?:the )?(?:museum|park|grounds|gardens?|gallery|shop|store|restaurant|kitchen|bar|caf[eé]|church|temple|castle"
    r"|house|site|visitors?'? cent(?:er|re)|gates?|food|pub|casino|market|zoo|library|building|tasting room|visits?"
    r"|visiting|business|regular|normal|working|operating|cathedral|tower|pool|dining room|meals"
    r"|(?:guided )?tours)\b": "",
    # Remarks that change nothing about when the doors are open.
    r"\b(?:last|final|no) (?:entry|entrance|admissions?|admittance|orders?|call|tickets?|seating|tour)\b"
    r"(?:\d[.:]\d|(?!closed)[^,;.()])*": "",
    rf"\({CLOCK} last \w+\)": "",
    rf"\({_SIDELINES}[^()]*\)|[,;.] ?{_SIDELINES}(?!.*closed).*": "",
    # Longer hours now and then, which a plan can do without.
    r"[,;.(] ?(?:and |also |open |sometimes |often |may be )*(?:later|longer|extended)\b[a-z ]*(?=[,;.)]|$)": "",
    rf"[,;(] ?(?:and |also |open )*(?:{_NTH_DAY}) \w+ (?:of|in) (?:the |each "
    rf"|every )?month[^,;()]*\d(?!.*closed)[^,;()]*": "",
    r"\b(?:(?:or|and|otherwise|(?:at )?other (?:times|days|hours)|also|groups) )+(?:by|on) (?:prior )?"
    r"(?:appointment|appt|arrangement|reservation|request)": "",
    rf"\((?:as of |updated )?(?:{MONTH} )?20[012]\d\)": "",
}
_TIDYING = tuple((re.compile(pattern), replacement) for pattern, replacement in _RESPELLINGS.items())
# A remark with one of these words may limit the hours, so it cannot be passed over.
_HEDGE = re.compile(
    r"\d+|summers?|winters?|spring|autumn|fall|seasons?|seasonal(?:ly)?|appointment|arrangement|request|temporar\w+"
    r"|renovations?|tours?|mass(?:es)?|services?|reception|office|desk|check|first|second|third|last|months?|days?"
    r"|school|term|ramadan|events?|shows?|earlier|var(?:y|ies)|irregular\w*|not|closes?|until"
)

# Clauses, as patterns over the tokens' symbols, in the order that they are tried.
_WHEN = "[DM](?:,*[DM])*"
_TIMES = "T(?:[,;]*T(?!,?M,*(?:$|;|T)))*"
_AFTER = r"(?=[,;]|$|C[DM])"
_LAST = r"(?=,*(?:$|;|C[DM]))"
_CLAUSES = tuple(
    re.compile(f"[,;]*({pattern})")
    for pattern in (
        f"C,*{_WHEN}(?=[,;C]|$)",
        f"{_WHEN},?C(?!T|[DM]+(?:[,;]|$))",
        f"{_TIMES}(?:{_WHEN}{_AFTER}|,+{_WHEN}{_LAST}|,M(?:,?M)*(?=,,))",
        f"D(?:,*D)*,*{_TIMES}(?:M(?:,?M)*{_AFTER}|,+M(?:,?M)*(?:{_LAST}|(?=,,)))",
        f"M(?:,*M)*,*{_TIMES}(?:D(?:,?D)*{_AFTER}|,+D(?:,?D)*{_LAST})",
        f"(?:{_WHEN},*|^[DM];{_WHEN})?{_TIMES}",
    )
)


class _Clause(NamedTuple):
    dates: tuple[str, ...]
    days: frozenset[int]
    spans: tuple[Span, ...]  # none when it says “closed”
    dates_lead: bool  # they come before its days and times, and so govern the clauses that follow


Week = dict[int, tuple[Span, ...]]  # by day, with public holidays as the eighth


@lru_cache(maxsize=4096)
def read_hours(text: str, country: str = "", usual: tuple[Span, ...] = ()) -> str | None:
    """Text such as “closed on Mondays” gives days but no times. It needs `usual` ones, marked as assumed."""
    if len(text) > MOST_CHARACTERS:
        return None
    text = " ".join(text.lower().split())
    for pattern, replacement in _TIDYING:
        text = pattern.sub(replacement, text)
    try:
        found = _without_remarks(list(tokens(" ".join(text.split()), country)))
        timeless = all(token.symbol != "T" for token in found)
        by_meal = bool(_MEALS.search(text))
        clauses = list(_clauses(_with_times(found, usual) if timeless and not by_meal else found))
        hours = _written(clauses, by_meal)
    except Unreadable:
        return None
    if timeless:
        hours = hours.replace(_times(usual), f"{_times(usual)} {ASSUMED}")
    return hours if validate(hours) else None


def _without_remarks(found: Sequence[Token]) -> list[Token]:
    """Drops each phrase of unknown words, such as “weather permitting”, that comes after the hours begin."""
    kept: list[Token] = []
    for _, group in groupby(found, lambda token: token.symbol in ",;"):
        phrase = list(group)
        unknown = [token.value for token in phrase if token.symbol == "?"]
        if not unknown:
            kept += phrase
        elif len(unknown) < len(phrase) or not kept or any(map(_HEDGE.fullmatch, unknown)):
            raise Unreadable
    return kept


def _with_times(found: Sequence[Token], spans: Sequence[Span]) -> list[Token]:
    """Puts them after the days that are open, and before those that are closed."""
    shape = re.fullmatch(
        r"(M?,?D(?:,?D)*|D*,?M+|)[,;]*(?:C[DM,]+)?[,;]*|[DM,]+C[,;]*", "".join(t.symbol for t in found)
    )
    if not shape or not any(token.symbol in "DM" for token in found):
        raise Unreadable
    at = len(shape[1] or "")
    return [*found[:at], *(Token("T", span) for span in spans), Token(";"), *found[at:]]


def _clauses(found: Sequence[Token]) -> Iterator[_Clause]:
    symbols = "".join(token.symbol for token in found).rstrip(",;")
    at = 0
    while at < len(symbols):
        # “Daily except Monday 9-17” is a closing within a clause.
        if inner := re.compile("[,;]*M*D(,?C[DM](?:,?[DM])*?,*)(?=T)").match(symbols, at):
            yield _clause(found[slice(*inner.span(1))])
            yield from _clauses([*found[at : inner.start(1)], *found[inner.end(1) :]])
            return
        match = next(filter(None, (pattern.match(symbols, at) for pattern in _CLAUSES)), None)
        if not match:
            raise Unreadable
        yield _clause(found[slice(*match.span(1))])
        at = match.end()


def _clause(found: Sequence[Token]) -> _Clause:
    dates, days, spans = ([token.value for token in found if token.symbol == symbol] for symbol in "MDT")
    if any(overlap(*pair) for pair in combinations(spans, 2)):
        raise Unreadable
    named = [each for each in days if each != WEEK]  # “daily Tu-Su” means Tu-Su
    if named == [HOLIDAYS]:
        named = days
    return _Clause(tuple(dates), frozenset().union(*(named or days)), tuple(spans), found[0].symbol == "M")


def _written(clauses: Sequence[_Clause], by_meal: bool) -> str:
    seasons = _seasons([clause for clause in clauses if clause.spans], by_meal)
    rules = []
    if rest := seasons.pop(REST_OF_YEAR, None):
        if ALL_YEAR in seasons or not seasons:
            raise Unreadable
        rules += [*_rules(ALL_YEAR, rest), *(f"{dates} off" for dates in seasons)]
    for dates in sorted(seasons, key=bool):
        rules += _rules(dates, seasons[dates])
    for clause in clauses:
        if not clause.spans:
            rules += _closings(clause)
    return "24/7" if rules == ["00:00-24:00"] else "; ".join(rules)


def _seasons(clauses: Sequence[_Clause], by_meal: bool) -> dict[str, Week]:
    if not clauses:
        raise Unreadable
    seasons: dict[str, Week] = {}
    before = _Clause((), WEEK, (), dates_lead=False)
    for clause in clauses:
        clause = _completed(clause, before)
        week = seasons.setdefault(",".join(clause.dates), {})
        for day in clause.days:
            usual = seasons.get(ALL_YEAR, {}).get(day, ())
            week[day] = _combined(week.get(day, usual), clause.spans, by_meal)
        before = clause
    return seasons


def _completed(clause: _Clause, before: _Clause) -> _Clause:
    """With the dates or days that it takes over from the clause before."""
    if clause.dates and not clause.dates_lead and before.spans and not before.dates and clause.days - before.days:
        raise Unreadable  # in “M-F 9-17, Sa 9-12 (May-Oct)”, the months may be Saturday's or everyone's
    if not clause.dates and before.dates_lead:
        clause = clause._replace(dates=before.dates, dates_lead=True)
    if not clause.days and before.days != WEEK and before.dates_lead:
        raise Unreadable  # in “May Sa Su 10-16, Jun-Aug 10-18”, the summer may be daily or not
    return clause._replace(days=clause.days or before.days)


def _combined(earlier: tuple[Span, ...], later: tuple[Span, ...], by_meal: bool) -> tuple[Span, ...]:
    """Later hours for a day correct the earlier ones that they overlap, and add to the rest."""
    if not later[0][0]:  # “Thursday until 21:00”
        if not earlier:
            raise Unreadable
        return (*earlier[:-1], (earlier[-1][0], later[0][1]))
    if by_meal:  # a brunch within the usual hours does not shorten them
        later = tuple(span for span in later if not any(within(span, usual) for usual in earlier))
    kept = [span for span in earlier if not any(overlap(span, other) for other in later)]
    return tuple(sorted((*kept, *later), key=minutes))


def _rules(dates: str, week: Week) -> Iterator[str]:
    holidays = week.pop(HOLIDAY, None)
    for spans in dict.fromkeys(week[day] for day in sorted(week)):
        days = frozenset(day for day in week if week[day] == spans)
        yield " ".join(filter(None, (dates, "" if days == WEEK else _days(days), _times(spans))))
    if holidays:
        yield f"{dates} PH {_times(holidays)}".strip()


def _closings(clause: _Clause) -> list[str]:
    weekdays = clause.days - HOLIDAYS
    months = [dates for dates in clause.dates if re.fullmatch(r"\w{3}(-\w{3})?", dates)]
    # “Closed Monday in January” may be one closing or two.
    if weekdays == WEEK or REST_OF_YEAR in clause.dates or (weekdays and months):
        raise Unreadable
    return [f"{when} off" for when in (_days(clause.days), *clause.dates) if when]


def _days(days: frozenset[int]) -> str:
    runs = [list(run) for included, run in groupby(sorted(WEEK), days.__contains__) if included]
    names = [f"{DAYS[run[0]]}-{DAYS[run[-1]]}" if run[1:] else DAYS[run[0]] for run in runs]
    return ",".join(names + [DAYS[day] for day in days & HOLIDAYS])


def _times(spans: Sequence[Span]) -> str:
    return ",".join(f"{start}-{end}" if end else f"{start}+" for start, end in spans)
