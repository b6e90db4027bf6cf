"""Asks a model for names in a town that no guide covers. Nothing but names is taken from it."""

import re
from collections.abc import Iterable
from typing import get_args

from babel.numbers import get_territory_currencies
from rapidfuzz import fuzz

from planner.assist.shapes import answered, list_of, shape, text_of
from planner.atlas import gazetteer
from planner.services.models.chat import Model
from planner.services.models.errors import UnusableAnswer
from planner.trip.guide import Dish, Guide
from planner.trip.location import Location
from planner.trip.place import Place, PlaceKind, Role
from planner.trip.request import Request
from planner.trip.source import UNVERIFIED
from planner.trip.text import fold, slug

INSTRUCTIONS = (
    "List real names in the given town, best known first, as JSON on one line. sights: places to visit. "
    "dishes: local food. neighbourhoods: its central districts. areas_to_stay: districts with hotels. Names only."
)
MOST_SIGHTS = 30
SHORT_LISTS = {"dishes": 4, "neighbourhoods": 3, "areas_to_stay": 2}
NAME_CHARACTERS = 60
MOST_NAME_WORDS = 8
TOKENS_A_NAME = 12
SAME_NAME = 90  # similarity out of 100
VISIT_MINUTES = 90
FURTHEST_KM = 40
KNOWN_TOWN_POPULATION = 40_000
_KINDS: dict[str, PlaceKind] = {kind: kind for kind in get_args(PlaceKind)} | {
    "cathedral": "church", "basilica": "church", "fort": "castle", "fortress": "castle", "gardens": "garden",
    "bazaar": "market", "lake": "nature", "falls": "nature", "theater": "theatre",
}  # fmt: skip
_NOT_SIGHTS = ("hotel", "hostel", "restaurant", "cafe")
_NOT_A_NAME = re.compile(
    r"[$€£¥₹<>{}@]|https?|www\.|\d[:.]\d\d|\d ?(?:am|pm|usd|eur|euros?|dollars?)\b|^\W*\d*\W*$"
    r"|^(?:none|n/a|unknown|null|string|names?|sights?|dish(?:es)?|neighbou?rhoods?|areas?)(?: \d+)?$",
    re.IGNORECASE,
)


async def suggest_places(model: Model, town: Location, request: Request, sights: int) -> Guide:
    most = {"sights": min(max(sights, 1), MOST_SIGHTS), **SHORT_LISTS}
    likes = ", ".join((*request.interests, *request.wishes)[:5])[:150]
    answer = await model.ask(
        shape("Names", {key: list_of(text_of(NAME_CHARACTERS), count) for key, count in most.items()}),
        INSTRUCTIONS,
        f"Town: {town.label}. Give up to {most['sights']} sights." + (f" The visitor likes {likes}." if likes else ""),
        max_tokens=TOKENS_A_NAME * sum(most.values()) + 40,
    )
    said = answered(answer)
    names = {key: _distinct_names(said.get(key, ()), town) for key in most}
    places = [
        *(
            _place(town, "sight", _kind_of(name), name).but(importance=4 - 2 * position / most["sights"])
            for position, name in enumerate(names["sights"])
            if _kind_of(name) not in _NOT_SIGHTS
        ),
        *(_place(town, "eat", "neighbourhood", name) for name in names["neighbourhoods"]),
        *(_place(town, "stay", "neighbourhood", name) for name in names["areas_to_stay"]),
    ]
    if not places:
        raise UnusableAnswer(f"{model.name} named no places in {town.name}. Fetch its guide, or try another model.")
    return Guide(
        id=slug(f"suggested {town.label}"),
        name=town.name,
        country=town.country,
        zone=town.zone,
        lat=town.lat,
        lon=town.lon,
        currency=next(iter(get_territory_currencies(town.country)), request.currency),
        source=UNVERIFIED,
        places=tuple(places),
        dishes=tuple(Dish(name=name, description="") for name in names["dishes"]),
    )


def _distinct_names(said: Iterable[str], town: Location) -> list[str]:
    """Without numbering, remarks, repeats, or the town itself."""
    around = {"the", "of", *fold(town.label).split()}
    names: dict[str, str] = {}
    for text in said:
        name = re.split(r" [-–—] |[(,;]|: ", re.sub(r"^\s*(?:\d+[.)]|[-*•])\s+", "", text))[0].strip(' .*"')
        key = " ".join(sorted(set(fold(name).split()) - around))
        cut_off = len(name) >= NAME_CHARACTERS - 1
        if not key or cut_off or _NOT_A_NAME.search(name) or len(name.split()) > MOST_NAME_WORDS:
            continue
        if not _is_elsewhere(name, town) and all(fuzz.ratio(key, other) < SAME_NAME for other in names):
            names[key] = name
    return list(names.values())


def _is_elsewhere(name: str, town: Location) -> bool:
    """Small models borrow from the rest of the country, and the borrowed sight often carries its own town's name."""
    if town.kind != "town":
        return False
    for word in set(fold(name).split()) - set(fold(town.label).split()):
        namesakes = [match.location for match in gazetteer.matches(word, town.country) if match.primary]
        is_known = any(other.kind == "town" and other.population >= KNOWN_TOWN_POPULATION for other in namesakes)
        if is_known and all(other.km_to(town) > FURTHEST_KM for other in namesakes):
            return True
    return False


def _kind_of(name: str) -> PlaceKind:
    return next((_KINDS[word] for word in reversed(fold(name).split()) if word in _KINDS), "other")


def _place(town: Location, role: Role, kind: PlaceKind, name: str) -> Place:
    place_id = slug(f"suggested {town.name} {town.country} {role} {name}")
    return Place(id=place_id, role=role, kind=kind, name=name, minutes=VISIT_MINUTES, source=UNVERIFIED)
