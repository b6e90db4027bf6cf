"""The part of a country or region that is named beside it: "Italy, the south", "Canada's Rockies", "central Spain"."""

from dataclasses import replace

from planner.atlas.countries import country
from planner.atlas.gazetteer import Match, areas_in
from planner.reading.mention import Mention
from planner.reading.namesakes import lies_in, places_called
from planner.reading.sides import sides_after
from planner.reading.words import AND, TAKEN, Words, is_just
from planner.trip.location import Location

MOST_OFFERS = 4
ISLAND_STATE_PEOPLE = 1_000_000  # "the Fiji islands" are Fiji

_ISLANDS = ("islands", "isles")
_LANDSCAPES = r"coast(?:line)?|islands|isles|highlands|lakes|alps|rockies|fjords|riviera|interior|mainland"
_AFTER = rf"(?:'s |[,:(-] ?the |\()?(?P<part>{_LANDSCAPES})\)?(?! {AND} (?!\d))"
_BEFORE = rf"(?P<part>central|coastal|mainland|inland)|(?P<of>{_LANDSCAPES}|centre|center|middle) of(?: the)?"
_IN_NAMES = {"coast": r"coast|costa|riviera", "lakes": r"lakes?", "alps": r"alps|dolomites"}


def with_parts(words: Words, mentions: list[Mention]) -> list[Mention]:
    found: list[Mention] = []
    for index, mention in enumerate(mentions):
        if not found or mention.span[0] >= found[-1].span[1]:  # a part may have passed for a doubtful name
            starts = (later.span[0] for later in mentions[index + 1 :] if not later.is_doubtful)
            found.append(_with_part(words, mention, next(starts, len(words.plain))))
    return found


def _with_part(words: Words, mention: Mention, limit: int) -> Mention:
    """`limit` is where the next name starts."""
    if mention.role != "destination" or mention.sides or not mention.matches:
        return mention
    area, (start, end) = mention.matches[0].location, mention.span
    if area.kind == "town":
        return mention
    if found := sides_after(words, end, limit):
        sides, (first, last) = found
        areas = tuple(match for match in mention.matches if match.location.kind != "town")
        is_beside = TAKEN not in words.left[end:first]  # or the span would swallow a date or a length
        return replace(mention, span=(start, last if is_beside else end), matches=areas, sides=sides)
    after = words.after(end, _AFTER)
    said = after if after and after.end() <= limit else words.before(start, _BEFORE)
    if said is None:
        return mention
    part, span = said[said.lastgroup or 0], (min(start, said.start()), max(end, said.end()))
    if known := _known_as(part, area):
        return replace(mention, span=span, matches=known)
    is_all_of_it = part in _ISLANDS and (area.kind == "island" or area.population < ISLAND_STATE_PEOPLE)
    return replace(mention, span=span, part="" if is_all_of_it else part)


def _known_as(part: str, area: Location) -> tuple[Match, ...]:
    """The atlas files Canada's Rockies as the Canadian Rockies."""
    names = (part, *(f"{adjective} {part}" for adjective in country(area.country).demonyms))
    found = (match for name in names for match in places_called(name))
    return tuple(match for match in found if match.location.kind != "town" and lies_in(match.location, area))[:1]


def examples_of(part: str, area: Location) -> list[Location]:
    """Known places that the traveller may have in mind."""
    pattern = next((names for word, names in _IN_NAMES.items() if part.startswith(word)), None)

    def is_one(place: Location) -> bool:
        if part in _ISLANDS:
            return place.kind == "island"
        return pattern is not None and is_just(rf".*\b(?:{pattern})\b.*", place.name)

    return [place for place in areas_in(area.country) if is_one(place) and lies_in(place, area)][:MOST_OFFERS]
