"""How long a trip or a stay lasts: "5 days", "3 nights", "a fortnight", "ein langes Wochenende"."""

import re
from calendar import FRIDAY, SATURDAY
from dataclasses import dataclass

from planner.reading.counts import COUNT, count_of
from planner.reading.words import Span, Words, is_just

DAYS = (
    r"days?|tage?n?|tägige?[nrs]?|jours?|journées?|días?|giorn[oi]|dag(?:en|ar|er|e|s)?|daagse?|dni|dzień|dn[yíů]"
    r"|päivää|nap|zile|gün|дн(?:я|ей|і|ів)|день|μέρες|ημέρες"
)
NIGHTS = (
    r"nights?|nites?|nts|n[aä]cht(?:en?)?|naechte|übernachtungen|nuits?|nuitées?|noches?|nott[ei]|noites?|noc[ey]?"
    r"|nätter|netter|yötä|ноч(?:ь|и|ей)"
)
WEEKS = (
    r"weeks?|wks?|wochen?|wöchige?[nrs]?|semaines?|semanas?|settiman[ae]|weken|veck(?:a|or)|uger?|uker?|tydzień"
    r"|tygodni[ea]?|týden|týdny|viikko[a]?|недел[яиюь]"
)
MONTHS = r"months?|monate?n?|mois|mes(?:es|e|i)?|maand(?:en)?|månad(?:er)?|miesiące?|месяц(?:а|ев)?"
WEEKEND = (
    r"week-?ends?|wke?nd|wochenend(?:e|trip)|fin de semana|finde|fine settimana"
    r"|fim de semana|weekendje|helg(?:en)?|выходные"
)
_FORTNIGHTS = r"fortnights?|quinzaine|quincena"
_YEARS = r"years?"
_DAYS_IN = {DAYS: 1, NIGHTS: 1, WEEKS: 7, _FORTNIGHTS: 14, MONTHS: 30, _YEARS: 365}
UNITS = "|".join(_DAYS_IN)

_LENGTH = (
    rf"(?:(?P<least>\d{{1,2}}) ?(?:-|to|or) ?(?=\d))?(?P<count>{COUNT})(?P<half>[.,]5| and a half)?"
    rf"(?:[ -]|(?<=\d))(?:(?:full|whole|more|relaxing|lazy|short|busy) )?(?P<unit>{UNITS})"
    r"(?P<more> and a half)?(?:[ -]long)?"
)
_NOT_A_LENGTH_BEFORE = (
    r"[$€£¥]|[$€£¥] ?[\d.,]+k?|per|every|(?:once|twice|times|hours?|km|miles|sights|museums?|things|stops|steps)"
    r"|(?:first|last|extra|spare|free|rest|least|most)"
)
_NOT_A_LENGTH_AFTER = (
    r"ago|old|olds|of (?:rest|shopping|hiking)|out|pass|tickets?|markets?|life|clubs?|trains?|bus|free"
    r"|pregnant|before|earlier|later|-old|alt|de edad"
)
_CORRECTION = r"(?:(?:no|wait|actually|sorry|or rather|i mean|make (?:that|it)),? ?){1,4}"
_OUTING = r"[ -]?trips?|tours?|excursions?|at|on|for|to|of|in the"


@dataclass(frozen=True)
class Length:
    span: Span
    days: int  # dates at the destination, so "3 nights" is 4
    in_nights: bool = False
    leeway: int = 0  # days by which given dates may differ: Saturday to Saturday is still "a week"
    starts_on: int | None = None  # the weekday
    rough: bool = False
    is_for_each_stop: bool = False


def read_lengths(words: Words) -> list[Length]:
    found: list[Length] = []
    for match in words.find(_LENGTH):
        if length := _counted(words, match):
            if found and (correction := words.before(length.span[0], _CORRECTION)):
                found.pop()
                words.take(correction.span())
            found.append(length)
            words.take(length.span)
    for match in words.take_all(r"(\d{1,2}) ?d ?/? ?\d{1,2} ?n|\d{1,2} ?n ?/? ?(\d{1,2}) ?d|(\d{1,2})d|(\d{1,2})n"):
        days = match[1] or match[2] or match[3]
        found.append(Length(match.span(), int(days) if days else int(match[4]) + 1, in_nights=not days))
    for match in words.take_all(r"(24|36|48|72) ?(?:hours|hrs|h|stunden|heures|horas|ore|uur)"):
        found.append(Length(match.span(), -(-int(match[1]) // 24), leeway=1))
    for match in words.take_all(r"(?:1?\d|2[0-3])[ -]?(?:hours?|hrs?|h)(?= (?:layover|stop[ -]?over|in ))"):
        found.append(Length(match.span(), 1, leeway=1))
    return sorted(found, key=lambda length: length.span)


def read_rough_lengths(words: Words, *, has_a_length: bool) -> list[Length]:
    """Lengths with no number. Read after the dates, which take "next week" and "this weekend"."""
    long = r"long|lange[sn]?|verlängertes|lang|largo|lungo|prolongé|prolongado"
    phrases = (
        (rf"(?:{long}) (?:{WEEKEND})|(?:{WEEKEND}) (?:{long})|långhelg", 3, FRIDAY),
        (WEEKEND, 2, SATURDAY),
        (r"(?:a )?few days|several days|ein paar tage|quelques jours|unos días|qualche giorno|paar dagen", 4, None),
        (_FORTNIGHTS, 14, None),
        (r"week[ -]?long|week(?= in| trip| of \0| commencing| from(?! now))", 7, None),
        (
            r"en vecka|en uge|en uke|tydzień|неделю|неделя",
            7,
            None,
        ),
    )
    found = [
        Length(match.span(), days, leeway=2, starts_on=weekday, rough=days < 7)
        for phrase, days, weekday in phrases
        for match in words.take_all(phrase)
    ]
    has_a_length = has_a_length or bool(found)
    for match in words.find(r"day ?trip|overnight(?= in| trip| stay)"):
        if not has_a_length and not words.before(match.start(), r"(?:with|and|plus|including|as|maybe)(?: an?| one)?"):
            found.append(Length(match.span(), 2 if match[0] == "overnight" else 1))
            words.take(match.span())
    return found


def _counted(words: Words, match: re.Match[str]) -> Length | None:
    count, unit = count_of(match["count"]), match["unit"]
    is_spent = words.before(match.start(), r"for|spend|want|stay") and words.after(match.end(), "before")
    is_until_return = bool(words.before(match.start(), r"back|home|return\w*") and words.after(match.end(), "later"))
    if count is None or (words.after(match.end(), _NOT_A_LENGTH_AFTER) and not (is_spent or is_until_return)):
        return None
    days_in_unit = next(days for pattern, days in _DAYS_IN.items() if is_just(pattern, unit))
    if is_just(_YEARS, unit) and not words.before(match.start(), "for"):
        return None
    if count == 1 and days_in_unit == 1 and _is_an_outing_or_a_rate(words, match):
        return None
    is_an_age = days_in_unit > 14 and words.before(match.start(), r"baby(?: of| is)?,?|baby \(")
    if is_an_age or words.before(match.start(), r"aged?|baby (?:of|is)|married(?: for)?|first|last"):
        return None
    days = count * days_in_unit + (days_in_unit // 2 if match["half"] or match["more"] else 0)
    in_nights = is_just(NIGHTS, unit) or is_until_return
    spread = count - int(match["least"] or count)
    is_range = 0 < spread <= 4
    leeway = (spread * days_in_unit if is_range else 0) + {1: 0, 7: 1, 14: 1}.get(days_in_unit, 2)
    span = (match.start() if is_range else match.start("count"), match.end())
    each = words.after(match.end(), r"(?:in )?each|per (?:city|place|town)") is not None
    return Length(span, days + in_nights, in_nights, leeway, rough=is_range, is_for_each_stop=each)


def _is_an_outing_or_a_rate(words: Words, match: re.Match[str]) -> bool:
    """As in "a day at the beach", "with a day trip to Nara" and "two museums a day"."""
    if words.before(match.start(), _NOT_A_LENGTH_BEFORE):
        return True
    return match["count"] in ("a", "an") and words.after(match.end(), _OUTING) is not None
