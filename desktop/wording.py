"""Dates, times, money and measures as the traveller's locale writes them."""

import re
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from functools import cache, lru_cache

from babel import Locale, UnknownLocaleError
from babel.dates import format_interval, format_skeleton, format_time
from babel.numbers import format_currency, format_decimal
from opening_hours import OpeningHours, State, validate
from PySide6.QtCore import QLocale

from planner.trip.money import Money
from planner.trip.place import Place
from planner.trip.request import Request
from planner.trip.text import counted, sentence_case, spelled_hours
from planner.trip.trip import Trip

ONE_DAY = timedelta(days=1)
KM_PER_MILE = 1.609344
PLAIN_LOCALE = "en_GB"  # for the C locale, which has no habits of its own
AMOUNT = r"\d{1,3}(?:,\d{3})*(?:\.\d+)?"
PLAIN_SUM = re.compile(rf"(?<![\w.,])({AMOUNT}(?:–{AMOUNT})?) ([A-Z]{{3}})\b")
PLAIN_DAY = re.compile(r"\b((?:Mon|Tue|Wed|Thu|Fri|Sat|Sun) )?(\d\d [A-Z][a-z]{2})\b(?! \d{4})")


@cache
def locale() -> Locale:
    try:
        return Locale.parse(QLocale().name() if QLocale().name() != "C" else PLAIN_LOCALE)
    except UnknownLocaleError:
        return Locale.parse(PLAIN_LOCALE)


@lru_cache(maxsize=2048)
def _day(day: date, skeleton: str) -> str:
    return format_skeleton(skeleton, datetime.combine(day, time()), locale=locale())


def short_day(day: date) -> str:
    return _day(day, "MMMEd")


def weekday(day: date) -> str:
    return _day(day, "E")


@lru_cache(maxsize=2048)
def date_range(first: date, last: date) -> str:
    return _day(first, "yMMMd") if first == last else format_interval(first, last, "yMMMd", locale=locale())


@lru_cache(maxsize=2048)
def clock(moment: time) -> str:
    return format_time(moment, "short", locale=locale())


def when(moment: datetime) -> str:
    here = moment.astimezone()
    return f"{short_day(here.date())}, {clock(here.time())}"


def number(value: float, pattern: str = "#,##0.#") -> str:
    return format_decimal(value, pattern, locale=locale())


def size_words(size: int) -> str:
    return QLocale().formattedDataSize(size, 1, QLocale.DataSizeFormat.DataSizeSIFormat)


def dollars(amount: Decimal | int) -> str:
    """What a model's calls cost, which is often less than a cent."""
    return f"US${format_decimal(amount, '#,##0.00####', locale=locale())}"


def seconds(taken: float) -> str:
    return f"{number(max(taken * 1000, 1), '0')} ms" if taken < 1 else f"{number(taken)} s"


@lru_cache(maxsize=2048)
def money(sum: Money, whole: bool = False) -> str:
    """Without decimals when there are none to show, or when `whole` says that they would be false precision."""
    if whole or sum.amount == int(sum.amount):
        pattern = locale().currency_formats["standard"].pattern.replace(".00", "")
        return format_currency(round(sum.amount), sum.currency, pattern, locale(), currency_digits=False)
    return format_currency(sum.amount, sum.currency, locale=locale())


def price(sum: Money, trip: Trip) -> str:
    """A local price, with the traveller's own currency beside it."""
    if not sum.amount:
        return "Free"
    if not (trip.rates and trip.request) or sum.currency == trip.request.currency:
        return money(sum)
    if sum.currency not in trip.rates.per_dollar:
        return money(sum)
    own = trip.rates.convert(sum, trip.request.currency)
    return f"{money(sum)} ≈ {money(own, whole=own.amount >= 10)}"


def localised(text: str, trip: Trip) -> str:
    """The planner writes "1,250.50 EUR" and "Mon 04 Oct" for everyone. This rewrites its sums and dates."""

    def sum_of(match: re.Match[str]) -> str:
        if not (trip.rates and match[2] in trip.rates.per_dollar):
            return match[0]
        amounts = match[1].replace(",", "").split("–")
        return "–".join(money(Money(amount=Decimal(amount), currency=match[2])) for amount in amounts)

    def day_of(match: re.Match[str]) -> str:
        day = next((day.date for day in trip.days if f"{day.date:%d %b}" == match[2]), None)
        return _day(day, "MMMEd" if match[1] else "MMMd") if day else match[0]

    return PLAIN_DAY.sub(day_of, PLAIN_SUM.sub(sum_of, text))


def party(request: Request) -> str:
    adults = counted(request.adults, "adult")
    return f"{adults}, {counted(request.children, 'child', 'children')}" if request.children else adults


@lru_cache(maxsize=1024)
def hours_on(hours: str, day: date) -> str:
    """One day's usual hours. Those that follow the sun are left in words, and holidays are the checker's to flag."""
    if re.search("sun(rise|set)|dawn|dusk", hours) or not validate(hours):
        return spelled_hours(hours)
    midnight = datetime.combine(day, time())
    spells = [
        f"{clock(opens.time())}–{clock(closes.time())}" if closes and closes - opens < ONE_DAY else "all day"
        for opens, closes, state, _ in OpeningHours(hours).intervals(midnight, midnight + ONE_DAY)
        if state != State.CLOSED
    ]
    return f"{'Usually open' if 'PH' in hours else 'Open'} {', '.join(spells)}" if spells else "Closed that day"


def distance(km: float, units: str) -> str:
    if is_imperial(units):
        return f"{number(max(km / KM_PER_MILE, 0.1))} mi"
    return f"{number(km)} km" if km >= 1 else f"{number(max(round(km * 1000, -1), 10))} m"


def temperature(celsius: float, units: str) -> str:
    return f"{round(celsius * 9 / 5 + 32 if is_imperial(units) else celsius)}°"


def temperature_scale(units: str) -> str:
    return "°F" if is_imperial(units) else "°C"


def is_imperial(units: str) -> bool:
    american = QLocale().measurementSystem() == QLocale.MeasurementSystem.ImperialUSSystem
    return units == "imperial" or (units == "locale" and american)


def place_kind(place: Place) -> str:
    return sentence_case(place.cuisine or ("place" if place.kind == "other" else place.kind.replace("-", " ")))
