"""Which stored pages speak of a town, and which town a page speaks of."""

from collections import defaultdict
from collections.abc import Sequence

from planner.atlas import gazetteer
from planner.atlas.countries import country
from planner.atlas.gazetteer import SAME_TOWN_KM
from planner.atlas.keys import name_key
from planner.guides.page import Page, names_in
from planner.guides.shelf import Entry, Shelf
from planner.trip.location import Location, Point

SAME_CENTRE_KM = 4
DISTRICT_KM = 80  # from its city's centre
SMALL_AREA_KM = 40  # an island or region that reaches further is toured, and has no one guide
TOWNS_OF_AN_AREA = 12


def pages_of(shelf: Shelf, town: Location, aliases: Sequence[str] = ()) -> list[Entry]:
    """The town's own page first, then its districts."""
    near = shelf.near(town, DISTRICT_KM)
    if not near or not is_compact(town):
        return []
    keys = {name_key(name) for name in (town.name, *aliases)}
    close = [entry for entry in near if town.km_to(entry.point) <= SAME_TOWN_KM]
    own = [entry for entry in close if entry.name_key in keys]
    own = own or [entry for entry in close if not entry.city_key and _is_other_name(entry, town)]
    if town.kind != "town":
        own += [entry for entry in close if entry not in own and _lies_in(entry, town)][:TOWNS_OF_AN_AREA]
    elif own:
        own = _without_namesakes(own, town)
    return with_districts(own, near, keys) or with_districts(_next_door(close, town), near)


def with_districts(own: Sequence[Entry], near: Sequence[Entry], keys: set[str] | None = None) -> list[Entry]:
    """`keys` name the city too, so that its districts are found even when its own page is missing."""
    found = list(own)
    cities = {entry.name_key for entry in own} | (keys or set())
    while districts := [entry for entry in near if entry.city_key in cities and entry not in found]:
        found += sorted(districts, key=lambda entry: entry.title)
        # A district can have districts, but “Central” of one city is not the parent of anything.
        cities = {entry.name_key for entry in districts if len(names_in(entry.title)) == 1}
    return found


def destinations(entries: Sequence[Entry]) -> list[list[Entry]]:
    """Every page once: each destination, followed by its districts."""
    districts = defaultdict(list)
    for entry in entries:
        districts[entry.city_key].append(entry)
    cities = districts.pop("", [])
    loose = [entry for group in districts.values() for entry in group]
    groups = []
    for city in cities:
        near = [e for e in loose if city.point.km_to(e.point) <= DISTRICT_KM] if city.name_key in districts else []
        groups.append(with_districts([city], near))
        loose = [entry for entry in loose if entry not in groups[-1]] if near else loose
    return groups + [[entry] for entry in loose]


def is_compact(place: Location) -> bool:
    if place.kind == "town":
        return True
    return all(place.km_to(town) <= SMALL_AREA_KM for town in gazetteer.towns_in(place, TOWNS_OF_AN_AREA))


def location_of(title: str, point: Point, code: str) -> Location:
    """Its time zone and state are those of the nearest town in its country."""
    neighbours = [town for town in gazetteer.towns_near(point, SAME_TOWN_KM) if town.country == code]
    nearest = gazetteer.nearest_town(point)
    if nearest.country != code and neighbours:
        nearest = min(neighbours, key=point.km_to)
    return Location(
        name=names_in(title)[-1],
        lat=point.lat,
        lon=point.lon,
        country=code,
        country_name=country(code).name,
        admin=nearest.admin if nearest.country == code else "",
        zone=nearest.zone,
    )


def with_country(page: Page) -> Page:
    if page.country:
        return page
    namesakes = [town for town in gazetteer.find(page.city or page.name) if page.km_to(town) <= SAME_TOWN_KM]
    return page.but(country=(min(namesakes, key=page.km_to) if namesakes else gazetteer.nearest_town(page)).country)


def _is_other_name(entry: Entry, town: Location) -> bool:
    """As Bangalore is of Bengaluru."""
    known = gazetteer.find(entry.name_key, town.country)
    return any(other.name == town.name and other.km_to(town) <= SAME_CENTRE_KM for other in known)


def _lies_in(entry: Entry, area: Location) -> bool:
    return gazetteer.within(area.but(name=entry.name_key, lat=entry.lat, lon=entry.lon, country=entry.country), area)


def _without_namesakes(entries: Sequence[Entry], town: Location) -> list[Entry]:
    """One page from each site. Niagara Falls has a namesake over the border, and Kansas City over the river."""
    best: dict[str, Entry] = {}
    for entry in sorted(entries, key=lambda entry: (entry.country != town.country, bool(entry.city_key))):
        best.setdefault(entry.site, entry)
    return list(best.values())


def _next_door(close: Sequence[Entry], town: Location) -> list[Entry]:
    """A page at the town's own centre serves it under any name, unless that is the name of a smaller neighbour."""
    for entry in close:
        if entry.country == town.country and town.km_to(entry.point) <= SAME_CENTRE_KM:
            namesakes = [
                other for other in gazetteer.find(entry.name_key) if other.km_to(entry.point) <= SAME_CENTRE_KM
            ]
            if all(other.population >= town.population for other in namesakes if other.kind == "town"):
                return [entry]
    return []
