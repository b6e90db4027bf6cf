"""A destination's stored pages as one guide, or as additions to a built-in one."""

from collections import Counter
from collections.abc import Iterator, Sequence

from planner.atlas.countries import country
from planner.guides.listings import sifting
from planner.guides.listings.duplicates import Register
from planner.guides.listings.importance import Evidence, squeezed
from planner.guides.listings.places import DESCRIPTION_CHARACTERS, PlaceMaker, shortened
from planner.guides.page import Page
from planner.trip.guide import Festival, Guide
from planner.trip.location import Location
from planner.trip.place import Place
from planner.trip.text import slug

ADVICE_CHARACTERS = 450
GOOD = 2.75  # the least importance of a sight that lengthens a stay
GOOD_SIGHTS_A_DAY = 9
LONGEST_STAY = 4  # days
BELOW_CURATED = 0.1  # of importance
FILLED_IN = ("hours", "price", "child_price", "url", "address", "description")  # from a place's other listing


def guide_from(pages: Sequence[Page], town: Location) -> Guide | None:
    """None if they list nothing to see, as a big city's main page does without its districts."""
    places = places_of(pages, town.name) if pages else []
    if not any(place.role == "sight" for place in places):
        return None
    main = pages[0]
    good = sum(place.role == "sight" and place.importance >= GOOD for place in places)
    tips = (_advice(main, section) for section in ("get_around", "stay_safe"))
    return Guide(
        **town.model_dump(include={"name", "country", "zone", "lat", "lon"}),
        id=slug(f"{main.title} {main.country}"),
        summary=shortened(main.intro.partition("\n")[0], ADVICE_CHARACTERS),
        ideal_days=min(1 + good // GOOD_SIGHTS_A_DAY, LONGEST_STAY),
        source=main.source,
        currency=country(town.country).currency,
        places=tuple(places),
        festivals=tuple({festival.name: festival for festival in _festivals(main)}.values()),
        dining=_advice(main, "eat"),
        etiquette=tuple(filter(None, [_advice(main, "respect")])),
        tips=tuple(filter(None, tips)),
    )


def enriched(guide: Guide, pages: Sequence[Page]) -> Guide:
    """Only places are added, since anything else would pass for the built-in guide's own words."""
    curated = Register(guide.name, guide.places)
    least = {role: min((p.importance for p in guide.with_role(role)), default=5) for role in ("sight", "eat", "stay")}
    extras = [
        place.but(importance=squeezed(place.importance, least[place.role] - BELOW_CURATED))
        for place in (places_of(pages, guide.name) if pages else ())
        if not curated.twin_of(place)
    ]
    return guide.but(places=(*guide.places, *extras))


def places_of(pages: Sequence[Page], town: str) -> list[Place]:
    """Each place once, the most important first."""
    registers = {role: Register(town) for role in ("sight", "eat", "stay")}
    kept: dict[str, Place] = {}
    for place in sorted(_listed(pages), key=lambda place: (place.lat is None, -place.importance)):
        if twin := registers[place.role].twin_of(place):
            kept[twin.id] = _merged(kept[twin.id], place)
            continue
        if place.id in kept:  # another branch, or a namesake across town
            place = place.but(id=f"{place.id}@{place.lat},{place.lon}")
        kept[place.id] = place
        registers[place.role].add(place)
    return sorted(kept.values(), key=lambda place: -place.importance)


def _listed(pages: Sequence[Page]) -> Iterator[Place]:
    evidence = Evidence(pages)
    for page in pages:
        maker = PlaceMaker(page, evidence)
        order: Counter[str] = Counter()
        for listing in sifting.with_sound_pins(page):
            if sifting.is_shut(listing) or sifting.is_event(listing) or sifting.is_service(listing):
                continue
            if place := maker.place(listing, order[listing.kind]):
                yield place
            order[listing.kind] += 1


def _merged(place: Place, twin: Place) -> Place:
    """Only a twin from the same page, under the same name, adds to it: facts keep the source that they came from."""
    if twin.source != place.source or slug(twin.name) != slug(place.name):
        return place
    return place.but(**{field: getattr(twin, field) for field in FILLED_IN if not getattr(place, field)})


def _festivals(page: Page) -> Iterator[Festival]:
    for listing in page.listings:
        if sifting.is_event(listing) and not sifting.is_shut(listing) and (festival := sifting.festival_of(listing)):
            yield festival.but(description=shortened(festival.description, DESCRIPTION_CHARACTERS))


def _advice(page: Page, section: str) -> str:
    return shortened(page.section(section).partition("\n")[0], ADVICE_CHARACTERS)
