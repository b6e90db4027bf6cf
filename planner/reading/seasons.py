"""Times named without a date: "tomorrow", "next weekend", "Easter", "late May", "this summer"."""

import re
from calendar import FRIDAY, SATURDAY, THURSDAY, monthrange
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from datetime import date, timedelta

from dateutil.easter import easter

from planner.atlas import gazetteer
from planner.reading import languages
from planner.reading.counts import COUNT, count_of
from planner.reading.dates import Day, When, role_at, widened_by_role
from planner.reading.lengths import DAYS, MONTHS, WEEKEND, WEEKS
from planner.reading.words import LETTERS, Span, Words, is_just


@dataclass(frozen=True)
class Season:
    """A stretch of time in which the trip falls. The days chosen from it are an assumption."""

    typed: str
    first: date
    last: date
    is_the_trip: bool = False  # a weekend is; a month is not
    southern: "Season | None" = None  # the same time of year south of the equator


_NEXT = r"next|nächste[nrsm]?|kommende[nrsm]?|próxim[oa]|prossim[oa]|volgende?|nästa|neste|næste|przyszłym|следующ\w+"
_NEXT_AFTER = r"prochaine?|que viene|próxim[oa]|prossim[oa]|que vem"
_THIS = r"this(?: coming)?|coming|diese[nrsm]?|cet?(?:te)?|est[ea]|quest[oa']|dit|deze|komende?"
_IN_ENGLISH = r"in|during|for|around|over|this|next|of|sometime|until|from|by"
_IN = rf"{_IN_ENGLISH}|im|en|ad?|em|nel|au|i|w|we|в|na|de|di|para|pour|für"
_YEAR = r"(?:,? (?:of |de |del )?(?P<year>(?:19|20)\d\d)| (?P<next_year>next year))?"
_PARTS_OF_A_MONTH = {
    r"early|(?:beginning|start) of|anfang|début|(?:principios|inicio) de|inizio|begin|начале": (1, 10),
    r"mid|middle of|mitte|mi|(?:mediados|meados) de|metà|half|medio|середине": (11, 20),
    r"late|end of|ende|fin|(?:finales|final|fim) de|fine|eind|конце": (21, 31),
    r"(?:first|1st) week(?:end)? (?:of|in)": (1, 7),
    r"(?:second|2nd) week(?:end)? (?:of|in)": (8, 14),
    r"(?:third|3rd) week(?:end)? (?:of|in)": (15, 21),
    r"(?:last|final|fourth|4th) week(?:end)? (?:of|in)": (-6, 31),
    r"first half of": (1, 15),
    r"second half of": (16, 31),
}
_PARTS_OF_A_SEASON = {"whole": (0, 89), "early": (0, 29), "mid": (30, 59), "late": (60, 89)}  # days into it
_FIRST_MONTH_OF = {
    r"spring|frühling|frühjahr|printemps|primavera|lente|voorjaar|wiosną|весной": 3,
    r"summer|sommer|(?<=[tnl][ '])été|verano|(?<=[n'][ '])estate|verão|zomer|sommar(?:en)?|latem|летом": 6,
    r"autumn|fall|herbst|automne|otoño|autunno|outono|herfst|jesienią|осенью": 9,
    r"winter|hiver|invierno|inverno|vinter|zimą|зимой": 12,
}


def _on_or_after(day: date, weekday: int) -> date:
    return day + timedelta(days=(weekday - day.weekday()) % 7)


# The first day of each feast's usual break, and its length in days.
_FEASTS: dict[str, tuple[Callable[[int], date], int]] = {
    r"easter(?! island)|ostern|pâques|semana santa|pascua|pasqua|páscoa|pasen|påsk|wielkanoc|пасху": (
        lambda year: easter(year) - timedelta(days=2),
        4,
    ),
    r"(?:christmas|xmas) (?:and|&|to) new year(?:'?s)?": (lambda year: date(year, 12, 23), 11),
    r"(?:christmas|xmas)(?! island| markets?)|weihnachten|noël|navidad(?:es)?|natale|kerst(?:mis)?|рождество": (
        lambda year: date(year, 12, 23),
        5,
    ),
    r"(?<!chinese )(?<!lunar )new year(?:'?s)?(?: eve)?|nye|silvester|nouvel an|nochevieja|año nuevo|capodanno"
    r"|hogmanay|ano novo|réveillon|oud en nieuw|nyår|sylwestra?|новый год": (lambda year: date(year, 12, 30), 4),
    r"thanksgiving": (lambda year: _on_or_after(date(year, 11, 22), THURSDAY), 4),
    r"(?:st\.?|saint) pa(?:trick|ddy)'?s(?: day)?(?! cathedral)": (lambda year: date(year, 3, 16), 3),
    r"mardi gras|karneval|carnaval|carnevale": (lambda year: easter(year) - timedelta(days=50), 4),
    r"midsummer|midsommar": (lambda year: _on_or_after(date(year, 6, 19), FRIDAY), 3),
    r"halloween": (lambda year: date(year, 10, 30), 3),
    r"valentine'?s(?: day)?": (lambda year: date(year, 2, 13), 3),
}
_DAYS_AHEAD = {
    r"(?:the )?day after tomorrow|übermorgen|après-demain|pasado mañana|dopodomani|overmorgen|послезавтра": 2,
    r"tomorrow|tmrw|(?<!am )morgen|demain|(?<!la )mañana|domani|amanhã|jutro|imorgon|завтра": 1,
    r"today|tonight|heute|aujourd'hui|hoy|oggi|hoje|vandaag|dzisiaj|idag|сегодня": 0,
    r"yesterday": -1,
}


def read_relative_days(words: Words, today: date) -> list[When]:
    """Single days counted from today. Read before the lengths, since "in 3 weeks" is not one."""
    days = [
        (match.span(), today + timedelta(days=ahead))
        for phrase, ahead in _DAYS_AHEAD.items()
        for match in words.take_all(phrase)
    ]
    ahead = (
        rf"(?P<in>in |dans |dentro de |tra |fra |daqui a |через )?(?P<count>{COUNT}) (?P<unit>{DAYS}|{WEEKS}|{MONTHS})"
    )
    for match in words.find(ahead + r"(?P<hence>'? time| from now)?"):
        count = count_of(match["count"])
        unit = 1 if is_just(DAYS, match["unit"]) else 7 if is_just(WEEKS, match["unit"]) else 30
        if count and count * unit < 1000 and (match["hence"] or (match["in"] and _means_from_now(words, match))):
            days.append((match.span(), today + timedelta(days=count * unit)))
            words.take(match.span())
    return [_single(words, span, day) for span, day in days]


def _means_from_now(words: Words, match: re.Match[str]) -> bool:
    """ "Rome in 3 days" is how long, as on a guidebook's cover. "Leaving in 3 days" is when."""
    if match["in"] != "in " or words.before(match.start(), r"(?:leav|start|go|depart|fly|arriv)\w*"):
        return True
    return sum(1 for _ in words.find(rf"{COUNT}[ -](?:{DAYS}|{WEEKS}|nights?)|{WEEKEND}")) > 1


def read_weekdays(words: Words, today: date) -> list[When]:
    """As in "next Friday" and "Friday to Monday". Read after the dates, which take the weekdays beside them."""
    found: list[When] = []
    earliest = today + timedelta(days=1)
    for match in words.find(LETTERS):
        weekday = languages.weekdays().get(match[0])
        if weekday is None or not (match[0] in languages.full_weekdays() or _is_in_a_range_of_weekdays(words, match)):
            continue
        span = words.widened(match.span(), before=f"{_NEXT}|{_THIS}", after=_NEXT_AFTER)
        follows = bool(found) and words.before(span[0], r"to|\w* ?-|until|till?|thru|bis|au|al|a|tot")
        if (
            span != match.span()
            or follows
            or role_at(words, span[0])
            or words.after(span[1], r"to|-|until|till?|thru|bis")
        ):
            day = _on_or_after(earliest, weekday)
            found.append(_single(words, span, day))
            earliest = day + timedelta(days=1)
    return found


def _is_in_a_range_of_weekdays(words: Words, match: re.Match[str]) -> bool:
    """On their own, "sat" and "sun" are other words."""
    until = r"(?:-|to|till?|until|thru)"
    others = (words.before(match.start(), rf"({LETTERS}) ?{until}"), words.after(match.end(), rf"{until} ?({LETTERS})"))
    return any(other and other[1] in languages.weekdays() for other in others)


def read_days_of_the_month(words: Words, today: date, season: Season | None) -> list[When]:
    """As in "the 3rd to the 7th". The month is the one named elsewhere, or else the first in which the day comes."""
    day = r"(\d\d?)(st|nd|rd|th)?"
    for match in words.find(rf"(?<![\d/.])(?:the )?{day}(?: ?(?:-|to|until|till) ?(?:the )?{day})?"):
        is_closed = (
            words.after(match.end(), r"[,.;]|$|for|with|from|and|to|in") is not None
            or words.left[match.end() :].lstrip()[:1] == "\0"
        )
        is_ordinal = (match[2] or match[4]) and (match[3] or role_at(words, match.start()))
        if is_closed and (
            is_ordinal or (season and match[3] and not words.before(match.start(), r"aged?s?|kids|children"))
        ):
            month = season.first if season else today
            if not season and int(match[1]) < today.day:
                month = today.replace(day=1) + timedelta(days=31)
            first, last = Day(int(match[1]), month.month, month.year), Day(int(match[3])) if match[3] else None
            words.take(widened_by_role(words, match.span()))
            return [When(match.span(), words.typed(match.span()), first, last, role_at(words, match.start()))]
    return []


def _single(words: Words, span: Span, day: date) -> When:
    words.take(widened_by_role(words, span))
    return When(span, words.typed(span), Day.of(day), role=role_at(words, span[0]))


def read_seasons(words: Words, today: date) -> list[Season]:
    """The most exact first."""
    return [*_feasts(words, today), *_weeks(words, today), *_months(words, today), *_times_of_year(words, today)]


def _years(match: re.Match[str], today: date) -> tuple[int, ...]:
    if match["year"]:
        return (int(match["year"]),)
    return (today.year + 1,) if match["next_year"] else (today.year, today.year + 1)


def _next_of(seasons: list[Season], today: date) -> Season:
    return next((season for season in seasons if season.last > today), seasons[-1])


def _feasts(words: Words, today: date) -> Iterator[Season]:
    for phrase, (first_day, days) in _FEASTS.items():
        for match in words.take_all(rf"(?:{phrase})(?: weekend)?{_YEAR}"):
            firsts = [first_day(year) for year in _years(match, today)]
            first = next((first for first in firsts if first >= today), firsts[-1])
            yield Season(words.typed(match.span()), first, first + timedelta(days=days - 1), is_the_trip=True)


def _weeks(words: Words, today: date) -> Iterator[Season]:
    saturday = _on_or_after(today + timedelta(days=1), SATURDAY)
    this_saturday = today if today.weekday() > FRIDAY else saturday
    monday = _on_or_after(today + timedelta(days=1), 0)
    month = (today.replace(day=1) + timedelta(days=31)).replace(day=1)
    upcoming = "(?:" + _NEXT + ") (?:{0})|(?:{0}) (?:" + _NEXT_AFTER + ")"
    for phrase, first, last in (
        (r"weekend after next", saturday + timedelta(days=7), saturday + timedelta(days=8)),
        (upcoming.format(WEEKEND), saturday, saturday + timedelta(days=1)),
        (rf"(?:{_THIS}) (?:{WEEKEND})", this_saturday, _on_or_after(this_saturday, SATURDAY + 1)),
        (upcoming.format(WEEKS), monday, monday + timedelta(days=6)),
        (upcoming.format(MONTHS), month, month.replace(day=monthrange(month.year, month.month)[1])),
        (r"this week", today, monday),
        (r"this month", today, month - timedelta(days=1)),
    ):
        for match in words.take_all(phrase):
            yield Season(words.typed(match.span()), first, last, is_the_trip=bool(re.search(WEEKEND, match[0])))


def _months(words: Words, today: date) -> Iterator[Season]:
    for match in words.find(rf"(?P<month>{LETTERS}){_YEAR}"):
        month = languages.months().get(match["month"]) or languages.misspelt_month(match["month"])
        if month is None:
            continue
        span, days = match.span(), (1, 31)
        for part, part_days in _PARTS_OF_A_MONTH.items():
            if lead := words.before(match.start(), rf"(?:{part})-?"):
                span, days = (lead.start(), match.end()), part_days
        if span == match.span() and not match["year"] and not _is_a_month(words, match):
            continue
        if refusal := words.before(span[0], r"(?:not|can'?t do|cannot do|except|avoid\w*)(?: in)?"):
            words.take((refusal.start(), span[1]))
            continue
        typed = words.typed(span)
        season = _next_of([_part_of_month(typed, year, month, days) for year in _years(match, today)], today)
        if "weekend" in typed.lower():
            saturday = _on_or_after(season.first, SATURDAY)
            season = Season(typed, saturday, saturday + timedelta(days=1), is_the_trip=True)
        elif "week" in typed.lower():
            season = replace(season, is_the_trip=True)
        words.take(words.widened(span, before=_IN))
        yield season


def _is_a_month(words: Words, match: re.Match[str]) -> bool:
    """Without a year, "may", "march" and the short forms of other languages are often ordinary words or names."""
    name = match["month"]
    if name not in languages.months():
        return words.before(match.start(), _IN_ENGLISH) is not None
    if name not in languages.full_months() and name not in languages.english_months():
        return False
    lead = words.before(match.start(), rf"{LETTERS}(?: de)?")
    if words.before(match.start(), r"with|wife|daughter|friend|son") or (
        lead and lead[0] != "the " and gazetteer.matches(lead[0] + name)
    ):
        return False
    if name == "may" and not words.before(match.start(), _IN_ENGLISH):
        is_a_name = words.typed(match.span("month")) == "May" and not words.before(match.start(), r"^|\w*[.!?;]")
        return is_a_name or words.after(match.end(), r"[,.;]|$|for|\d|with|bank|half|holidays?|long") is not None
    if words.before(match.start(), _IN_ENGLISH) and name not in languages.main_months():
        return False
    if words.before(match.start(), _IN):
        return not words.after(match.end(), r"be|have|not|sound|seem")
    if name in ("march", "mar") or name not in languages.english_months():
        is_closed = words.after(match.end(), r"[,.;]|$|for|\d|with") is not None
        is_clear = name == "march" or len(name) > 4 or words.before(match.start(), r"\w*,|\d\w*(?: \w+)?") is not None
        return is_closed and name in languages.main_months() and is_clear
    return True


def _part_of_month(typed: str, year: int, month: int, days: tuple[int, int]) -> Season:
    month_end = monthrange(year, month)[1]
    first = days[0] if days[0] > 0 else month_end + days[0]
    return Season(typed, date(year, month, first), date(year, month, min(days[1], month_end)))


def _quarter(typed: str, month: int, days: tuple[int, int], years: tuple[int, ...], today: date) -> Season:
    firsts = [date(year, month, 1) for year in (years if len(years) == 1 else (today.year - 1, *years))]
    return _next_of([Season(typed, first + timedelta(days[0]), first + timedelta(days[1])) for first in firsts], today)


def _times_of_year(words: Words, today: date) -> Iterator[Season]:
    for name, month in _FIRST_MONTH_OF.items():
        for match in words.find(rf"(?:{name}){_YEAR}"):
            is_cued = words.before(match.start(), rf"(?:{_IN}|{_THIS}|{_NEXT}|early|mid-?|late)(?: the| de)?|\w*[,;]|^")
            is_a_break = words.after(match.end(), r"holidays?|break|vacation|trip|sun")
            if (is_cued or is_a_break or match["year"]) and not words.after(match.end(), r"palace|garden|park|rolls"):
                typed = words.typed(match.span())
                words.take(words.widened(match.span(), before=rf"(?:{_IN})(?: the)?"))
                years = _years(match, today)
                part = words.before(match.start(), r"(early|mid|late)-?")
                days = _PARTS_OF_A_SEASON[part[1] if part else "whole"]
                southern = _quarter(typed, (month + 5) % 12 + 1, days, years, today)
                yield replace(_quarter(typed, month, days, years, today), southern=southern)
    for match in words.take_all(r"(?:in|for) (?P<year>19\d\d|20[0-4]\d)|next year"):
        year = int(match["year"] or today.year + 1)
        yield Season(words.typed(match.span()), date(year, 1, 1), date(year, 12, 31))
