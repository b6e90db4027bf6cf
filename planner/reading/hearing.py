"""Runs every reader over a text, in an order that keeps each from taking another's words. Nothing here asks."""

import re
from copy import copy
from dataclasses import dataclass
from datetime import date
from typing import Any

from planner.reading import needs
from planner.reading.clock import read_hours
from planner.reading.currencies import read_display_currency
from planner.reading.everyday import FUNCTION_WORDS
from planner.reading.money import Amount, read_amounts, read_bare_amounts
from planner.reading.negation import NOT
from planner.reading.party import Party, read_party
from planner.reading.passports import read_passport
from planner.reading.period import read_timing, with_garbled_dates
from planner.reading.route import Sketch, sketch_route
from planner.reading.tastes import Tastes, read_tastes
from planner.reading.words import TAKEN, Words, is_just

_CONTINENTS = {
    "Europe": r"europe|europa|european (?:city|cities|capital)",
    "Asia": r"(?:(?:south[ -]?east|south|east|se) )?asia|asien|asie|azië",
    "Africa": r"(?<!south )africa|afrika|afrique",
    "South America": r"(?:south|latin) america|südamerika|sudamérica|amérique du sud",
    "North America": r"(?:north|central) america|caribbean|nordamerika",
    "Oceania": r"oceania",
}


@dataclass(frozen=True)
class Heard:
    route: Sketch
    amounts: list[Amount]
    party: Party
    tastes: Tastes
    plain_fields: dict[str, Any]  # fields of a Request that need no more deciding
    continent: str | None
    unread: str


def hear(text: str, today: date) -> Heard:
    words = Words(text)
    amounts = read_amounts(words)
    earliest_start, latest_end = read_hours(words)
    timing = read_timing(words, today)
    with_people = copy(words)
    party = read_party(words)
    amounts += read_bare_amounts(words)
    timing = with_garbled_dates(timing, words)
    travel_by, not_by = needs.read_modes(words)
    fields = {
        "earliest_start": earliest_start,
        "latest_end": latest_end,
        "passport": read_passport(words),
        "currency": read_display_currency(words),
        "diet": needs.DIETS.read(words)[0],
        "travel_by": travel_by,
        "not_by": not_by,
        "limited_mobility": "limited" in needs.MOBILITY.read(words)[0],
        "style": next(iter(needs.STYLES.read(words)[0]), None),
        "pace": next(iter(needs.PACES.read(words)[0]), None),
        # These two read a copy: "family" may have been taken with the party, and "live music" is a taste as well.
        "purpose": next(iter(needs.PURPOSES.read(Words(text))[0]), None),
        "event_kinds": needs.EVENTS.read(Words(text))[0],
    }
    needs.PURPOSES.read(words)
    fields = {name: value for name, value in fields.items() if value}
    if needs.read_is_return_visit(words):
        fields["first_visit"] = False
    continents = [name for name, phrase in _CONTINENTS.items() if words.take_all(phrase)]
    route = sketch_route(words, timing)
    if route.has_company_from_afar:  # only the route tells a companion from a host
        party = read_party(with_people, from_afar=True)
    tastes = Tastes(avoid=route.avoid)
    read_tastes(words, tastes, route.sights)
    needs.EVENTS.read(words)
    return Heard(route, amounts, party, tastes, fields, next(iter(continents), None), _unread(words))


def _unread(words: Words) -> str:
    parts = []
    for clause in re.finditer(rf"[^{TAKEN}.,;!?]+", words.left):
        found = list(re.compile(r"[\w']+").finditer(words.left, *clause.span()))
        telling = [word for word in found if word[0] not in FUNCTION_WORDS]
        if telling:
            first = next(word for word in found if word is telling[0] or is_just(NOT, word[0]))
            parts.append(words.typed((first.start(), telling[-1].end())))
    return "; ".join(parts)
