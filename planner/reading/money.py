"""Sums of money: "2.500 €", "£2.4k", "2 lakh rupees", "$600 each", "100 euros a day"."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from decimal import Decimal

from planner.reading import languages
from planner.reading.asking import quoted
from planner.reading.counts import COUNT, count_of
from planner.reading.currencies import currencies_called
from planner.reading.lengths import UNITS
from planner.reading.party import COUNTED_PEOPLE
from planner.reading.words import LETTERS, TAKEN, Span, Words, compiled, is_just
from planner.trip.errors import Refusal

MAX_DIGITS = 13
SMALLEST_BARE_BUDGET = 20

_SIGN = r"[$£¥€₠-₿฿円元]"
_FIGURES = r"\d{1,3}(?:[ ']\d{3})+(?![\d/-])(?:[.,]\d\d?(?!\d))?|\d+(?:[.,]\d+)*"
_MULTIPLES = {
    r"hundred": 100,
    r"k|grand|thousand|mil|mille|mila|tausend|duizend|tys|тыс(?:яч)?": 1000,
    r"万": 10_000,
    r"lakhs?|lacs?|l": 100_000,
    r"m|mn|million(?:s|en)?|mio|millones|milioni|млн": 1_000_000,
    r"crores?": 10_000_000,
}
_MULTIPLE = "|".join(_MULTIPLES)
_NUMBER = (
    rf"(?<![\d.,/])(?P<figures>{_FIGURES})(?: ?(?P<multiple>{_MULTIPLE})(?![a-zа-я]))?(?:[,.]-)?"
    rf"|(?<!\w)(?P<count>{COUNT}) (?P<big>hundred|thousand|grand|lakhs?|million|mil|mille)(?!\w)"
    rf"(?: (?:and )?(?P<hundreds>{LETTERS}) hundred)?"
)
_CURRENCY_BEFORE = rf"(?<![a-z])(?:[a-z]{{0,3}}{_SIGN}|[a-z]{{1,3}}\.?)(?= ?$)"
_BUDGET = r"budget\w*|presupuesto|orçamento|budżet\w*|бюджет\w*|spend(?:ing)?|afford|to spend|stretch"
_AT_MOST = (
    r"is|of|at|be|set|to|up|can|max\w*|about|around|approx\w*|roughly|under|below|less than|no more than|total|only"
    r"|limit|ca|circa|etwa|von|de|di|van|environ|unos|[:=.-]"
)
_EACH = r"(?:/ ?|per |an? |each |pro |par |por |al? |за |в |na )"
_PER_PERSON = (
    rf"{_EACH}(?:person[ae]?|personne|persoon|pessoa|head|adult|pax|travell?er|kopf|testa|osobę|человека)"
    r"|each(?! day| night)|apiece|p\.? ?p\.?|/pp|chacun|cada un[oa]|ciascuno|elk"
)
_PER_DAY = rf"{_EACH}(?:day|tag|jour|día|giorno|dag|dzień|день)|daily|täglich|diarios|p/?d|/d"
_PER_NIGHT = rf"{_EACH}(?:night|nacht|nuit|noche|notte|noite|noc|ночь)|nightly|pn"
_PARTS = r"hotels?|rooms?|hostels?|accommodations?|airbnb|lodging|flights?|tickets?|food|meals?|dinners?|shopping|lunch"


@dataclass(frozen=True)
class Amount:
    span: Span
    value: Decimal
    typed: str = ""
    sign: str = ""  # the currency as typed
    currencies: tuple[str, ...] = ()  # those that the sign can stand for
    per_person: bool = False
    per_day: bool = False
    per_week: bool = False
    is_called_budget: bool = False
    is_for_a_part: bool = False  # a hotel's nightly price, or a sum for food

    def total(self, people: int, days: int) -> Decimal:
        total = self.value * (people if self.per_person else 1) * (days if self.per_day or self.per_week else 1)
        return (total / 7).quantize(Decimal(1)) if self.per_week else total


def read_amounts(words: Words) -> list[Amount]:
    """Sums with a currency, or called a budget."""
    found: list[Amount] = []
    for match in compiled(_NUMBER).finditer(words.left):
        amount = _amount(words, match)
        if amount is None:
            continue
        lower = (
            found[-1]
            if found and is_just(r"-|to|and|or|bis|à", words.plain[found[-1].span[1] : amount.span[0]])
            else None
        )
        if lower and lower.value < amount.value:
            found.pop()
            amount = replace(amount, is_called_budget=lower.is_called_budget)
        found.append(amount)
        words.take(amount.span)
    return found


def read_bare_amounts(words: Words) -> list[Amount]:
    """Large numbers that stand alone once dates and people are read: "Rome, 5 days, 2 people, 1500"."""
    found = []
    for match in compiled(_NUMBER).finditer(words.left):
        value = _value(match)
        amount = value and _with_rates(words, Amount(match.span(), value))
        is_led = words.before(match.start(), r"\w*[,;]|^|have|got|with|under|max|around|about")
        if not amount or not (is_led or is_just(r"k|lakhs?|grand", match["multiple"] or "")):
            continue
        is_a_year = is_just(r"20[2-4]\d|0\d+|\d{8}", match[0])  # or a date with no marks
        is_closed = (
            match["multiple"]
            or amount.per_person
            or words.after(amount.span[1], r"[,.;]|$|total|max|all in|left|for (?:the|every|all)\w*")
        )
        if amount.value >= 100 and not is_a_year and is_closed:
            found.append(amount)
            words.take(amount.span)
    return found


def budget_among(amounts: Sequence[Amount]) -> list[Amount]:
    """The sums that could be the whole trip's budget. One with no currency has that of the others."""
    signed = next((amount for amount in amounts if amount.currencies), None)
    whole = [
        replace(amount, sign=signed.sign, currencies=signed.currencies) if signed and not amount.currencies else amount
        for amount in amounts
        if not amount.is_for_a_part
    ]
    return [amount for amount in whole if amount.is_called_budget] or whole


def read_amount(typed: str) -> Amount:
    """A text that should hold one sum."""
    amounts = read_amounts(Words(typed)) or read_amounts(Words(f"budget {typed}"))
    if not amounts:
        raise Refusal(f"{quoted(typed)} is not a budget that I can read. Try an amount such as 3000 USD.")
    return amounts[0]


def _amount(words: Words, match: re.Match[str]) -> Amount | None:
    start, end = match.span()
    value = _value(match)
    if value is None or TAKEN in words.left[start:end]:
        return None
    if " " in (match["figures"] or "") and _follows_a_date(words, start):
        start += match[0].index(" ") + 1
        value = _decimal(match["figures"].partition(" ")[2]) or value
    if upper := compiled(rf" ?(?:-|to|and) ?(?:{_NUMBER})").match(words.left, end):
        higher = _value(upper)
        if (
            higher
            and (value < higher <= 5 * value or (upper["multiple"] and value < 1000))
            and not is_just(r"20\d\d", match[0].replace("2000", ""))
        ):
            value, end = higher, upper.end()
    is_a_year = is_just(r"20[2-4]\d", match[0]) and not words.before(start, rf"{_BUDGET}|{_SIGN}")
    before, after = _currency_before(words, start), _currency_after(words, end, is_a_year)
    signs = sorted(filter(None, (before, after)), key=lambda span: len(currencies_called(words.typed(span))))
    span = (before[0] if before else start, after[1] if after else end)
    label = words.before(span[0], rf"(?:{_BUDGET})(?: ?(?:{_AT_MOST}))*")
    is_called_budget = bool(
        label or words.after(span[1], rf"(?:total )?(?:{_BUDGET})(?! ?:? ?\W?\d)|(?:in )?total|all in")
    )
    is_a_count = words.after(end, rf"-?(?:{UNITS}|{COUNTED_PEOPLE}|stars?)|[-/.]\d|st|nd|rd|th")
    if not signs and (not is_called_budget or is_a_count or is_a_year or 0 < value < SMALLEST_BARE_BUDGET):
        return None
    if is_a_count and not after and before and words.typed(before).isalpha() and words.typed(before).islower():
        return None  # "we r 5 adults" is no sum in rand
    if not signs and _precedes_a_month(words, end) and value <= 31:
        return None
    if compiled(r"(?:^|[a-z:,] |[$€£])-$").search(words.plain[max(0, span[0] - 3) : start].rstrip("$€£")):
        value = -value
    sign = words.typed(signs[0]) if signs else ""
    span = (label.start() if label else span[0], span[1])
    codes = currencies_called(sign) if sign else ()
    return _with_rates(words, Amount(span, value, sign=sign, currencies=codes, is_called_budget=is_called_budget))


def _follows_a_date(words: Words, position: int) -> bool:
    """In "May 3-14 500 EUR" the space is not between thousands."""
    previous = words.before(position, rf"(?P<word>{LETTERS})|\d\d? ?-")
    if previous is None or previous["word"] is None:
        return previous is not None
    is_day_first = words.before(previous.start(), r"\d\d?(?:\w\w|\.)?(?: de| of)?")
    return previous["word"] in languages.english_months() and not is_day_first


def _precedes_a_month(words: Words, position: int) -> bool:
    following = words.after(position, f"({LETTERS})")
    return following is not None and following[1] in languages.months()


def _currency_before(words: Words, position: int) -> Span | None:
    match = compiled(_CURRENCY_BEFORE).search(words.left, max(0, position - 6), position)
    if match is None:
        return None
    if currencies_called(words.typed(match.span())):
        return match.span()
    return (match.end() - 1, match.end()) if is_just(_SIGN, match[0][-1]) else None


def _currency_after(words: Words, position: int, is_a_year: bool) -> Span | None:
    for name in (
        rf"{LETTERS}[ -]{LETTERS}",
        rf"[a-z]{{0,3}}{_SIGN}(?: ?[a-z]{{3}}(?!\w))",
        rf"[a-z]{{0,3}}{_SIGN}",
        LETTERS,
    ):
        match = compiled(rf" ?(?:de |d')?({name})").match(words.left, position)
        if match and currencies_called(words.typed(match.span(1))):
            # In "May 2027 USD 3000" and "for 2 $500" the currency belongs to the next number.
            has_own_number = words.after(
                match.end(), r"\.? ?\d[\d,.]*k?" if is_a_year else r"(?<=[$£€¥])(?<! )\d[\d,.]*k?"
            )
            is_glued = has_own_number and (is_a_year or words.plain[match.end()] != " ")
            return None if is_glued or (is_a_year and len(match[1]) == 1 and match[1].isalpha()) else match.span(1)
    return None


def _with_rates(words: Words, amount: Amount) -> Amount:
    start, end = amount.span
    rates = {"person": _PER_PERSON, "day": _PER_DAY, "night": _PER_NIGHT, "week": rf"{_EACH}week", "both": "pppd"}
    rates["couple"] = rf"{_EACH}couple"
    per = set()
    for _ in range(2):
        for name, rate in rates.items():
            if found := words.after(end, rf"(?:(?:budget|max|and) )?(?:{rate})"):
                per.add(name)
                end = found.end()
    if words.before(start, rf"daily|{_PER_DAY}:?") and not words.before(start, r"\d\S* (?:\w+ ){1,3}"):
        per.add("day")
    if words.before(start, r"(?:per[ -]person|each(?: have| has| can| with| of us has)?)(?: budget)?(?: is| of|:)?"):
        per.add("person")
    part = words.before(start, rf"(?:{_PARTS})(?: (?:cost|costs|are|were|was|budget|for))*(?: ?(?:{_AT_MOST}))*")
    part = None if part and is_just(r"food|shopping|.*\..*", part[0]) else part  # "we love food. 900 EUR"
    part = part or words.after(
        end, rf"(?:(?:for|on|per|a) (?:the |a |our |my )?|/)?(?:{_PARTS})(?! (?:are |is )?(?:incl|not|excl)|,? and)"
    )
    return replace(
        amount,
        span=(start, end),
        value=_tidy(amount.value / 2) if "couple" in per else amount.value,
        typed=words.typed((start, end)),
        per_person=bool(per & {"person", "couple", "both"}),
        per_day=bool(per & {"day", "both"}),
        per_week="week" in per,
        is_for_a_part=bool(part) or "night" in per,
    )


def _value(match: re.Match[str]) -> Decimal | None:
    word = match["multiple"] or match["big"] or ""
    multiple = next((factor for name, factor in _MULTIPLES.items() if word and is_just(name, word)), 1)
    if match["figures"]:
        number = _decimal(match["figures"])
        return None if number is None else _tidy(number * multiple)
    count = count_of(match["count"])
    return None if count is None else Decimal(count * multiple + 100 * (count_of(match["hundreds"]) or 0))


def _decimal(figures: str) -> Decimal | None:
    """A last group of three digits is thousands, whichever mark is used; one or two digits are a fraction."""
    *groups, last = re.split(r"[., ']", figures)
    if sum(map(len, groups)) + len(last) > MAX_DIGITS or any(len(group) not in (2, 3) for group in groups[1:]):
        return None
    if groups and len(last) != 3:
        return Decimal(f"{''.join(groups)}.{last}") if len(last) < 3 else None
    return Decimal("".join(groups) + last)


def _tidy(number: Decimal) -> Decimal:
    return Decimal(int(number)) if number == int(number) else number
