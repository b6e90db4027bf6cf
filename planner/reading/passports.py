"""The traveller's passport, when they name it."""

from planner.atlas import gazetteer
from planner.atlas.countries import countries, country_by_demonym
from planner.reading.asking import quoted
from planner.reading.words import LETTERS, Words
from planner.trip.errors import Refusal

_PASSPORT = (
    r"passports?(?: holders?)?|citizens?(?:hip)?|nationals|nationality|(?:reise)?pass|passeport|pasaporte"
    r"|passaporto|passaporte|paspoort"
)
_I_AM = r"i'?m|i am|we'?re|we are"


def read_passport(words: Words) -> str | None:
    for match in words.find(_PASSPORT):
        lead = words.before(match.start(), rf"(?:{LETTERS}\.? ?)(?:[ -]{LETTERS}){{0,2}}")
        names = words.typed(lead.span()).split() if lead else []
        for count in range(len(names), 0, -1):
            name = " ".join(names[-count:])
            if code := _country(name, by_name=match[0] != "pass"):
                words.take((match.start() - len(name) - 1, match.end()))
                return code
        if code := _named_after(
            words, match.span(), r"(?:[:=] ?|(?:is|of|from) (?:the )?)?", by_name=match[0] != "pass"
        ):
            return code
    for match in words.find(_I_AM):
        if code := _named_after(words, match.span(), r"(?:an? |both |all )?", by_name=False):
            return code
    return None


def _named_after(words: Words, cue: tuple[int, int], link: str, *, by_name: bool) -> str | None:
    for more in (2, 1, 0):
        found = words.after(cue[1], rf"{link}(?P<name>{LETTERS}(?: {LETTERS}){{{more}}})")
        if (
            found
            and (code := _country(words.typed(found.span("name")), by_name=by_name))
            and not words.after(found.end(), "food")
        ):
            words.take((cue[0], found.end()))
            return code
    return None


def _country(name: str, *, by_name: bool) -> str | None:
    if code := country_by_demonym(name):
        return code
    places = gazetteer.find(name) if by_name and (len(name) > 2 or name.isupper()) else []
    return next((place.country for place in places if place.kind == "country"), None)


def read_passport_field(typed: str) -> str:
    typed = typed.strip()
    code = _country(typed, by_name=True) or read_passport(Words(typed))
    known = {each.code for each in countries()}
    if typed.upper() in known:
        return typed.upper()
    if code is None:
        raise Refusal(f"{quoted(typed)} is not a country that I know. Name the country of your passport.")
    return code
