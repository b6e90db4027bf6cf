"""Names of months, weekdays and currencies in the languages that are read, from Unicode's CLDR by way of Babel."""

from collections.abc import Iterator
from functools import cache

from babel import Locale
from rapidfuzz.distance import OSA

from planner.atlas import gazetteer
from planner.reading.words import simple

# Where two languages spell different things alike, the earlier one wins.
MAIN_LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl")
LANGUAGES = (*MAIN_LANGUAGES, "pl", "ru", "sv", "da", "nb", "fi", "cs", "sk", "hu", "ro", "el", "tr", "uk", "ca", "bg")

_OTHER_MONTH_SPELLINGS = {"sept": 9, "janner": 1, "maerz": 3, "mrz": 3, "setiembre": 9}
_MONTHS_AFTER_IN = (
    "январе феврале марте апреле мае июне июле августе сентябре октябре ноябре декабре",
    "styczniu lutym marcu kwietniu maju czerwcu lipcu sierpniu wrześniu październiku listopadzie grudniu",
)


def _names(part: str, width: str, languages: tuple[str, ...]) -> Iterator[tuple[str, int]]:
    for language in reversed(languages):
        for context in ("format", "stand-alone"):
            for number, name in getattr(Locale(language), part)[context][width].items():
                yield simple(name).rstrip(".").removeprefix("de ").removeprefix("d'").removesuffix("-feira"), number


@cache
def full_months() -> dict[str, int]:
    declined = {simple(name): number for names in _MONTHS_AFTER_IN for number, name in enumerate(names.split(), 1)}
    return declined | dict(_names("months", "wide", LANGUAGES))


@cache
def months() -> dict[str, int]:
    return dict(_names("months", "abbreviated", LANGUAGES)) | _OTHER_MONTH_SPELLINGS | full_months()


@cache
def main_months() -> frozenset[str]:
    return english_months() | dict(_names("months", "wide", MAIN_LANGUAGES)).keys()


@cache
def english_months() -> frozenset[str]:
    return frozenset(name for width in ("wide", "abbreviated") for name, _ in _names("months", width, ("en",))) | {
        "sept"
    }


def misspelt_month(word: str) -> int | None:
    """One slip from a long English name, or two letters of a short one swapped."""
    for name, number in _english_names().items():
        is_checkable = word[0] == name[0] and (len(name) > 5 or (len(name) > 3 and sorted(word) == sorted(name)))
        if is_checkable and OSA.distance(word, name) == 1 and not gazetteer.matches(word):
            return number
    return None


@cache
def _english_names() -> dict[str, int]:
    return dict(_names("months", "wide", ("en",)))


@cache
def full_weekdays() -> dict[str, int]:
    """Monday is 0."""
    return dict(_names("days", "wide", LANGUAGES))


@cache
def weekdays() -> dict[str, int]:
    return (
        dict(_names("days", "abbreviated", ("en",))) | {"tues": 1, "weds": 2, "thur": 3, "thurs": 3} | full_weekdays()
    )


def currency_names(code: str) -> Iterator[str]:
    for language in MAIN_LANGUAGES:
        if name := Locale(language).currencies.get(code):
            yield simple(name)
