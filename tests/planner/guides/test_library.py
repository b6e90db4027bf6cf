import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from planner.guides import inventory
from planner.guides.library import Library
from planner.trip.errors import Refusal
from planner.trip.location import Location
from tests.planner.guides.pages import SIGHTS, keep, listing, page, town

GHENT, KYOTO = town("Ghent"), town("Kyoto")


@pytest.fixture
def library(home):
    return Library(home)


def names(guide):
    return {place.name for place in guide.places}


def test_reading_creates_nothing_and_writing_is_private(library, home):
    assert library.guide_for(GHENT) is None
    assert not home.exists()
    keep(library, page("Ghent", GHENT))
    assert os.name == "nt" or {file.stat().st_mode & 0o077 for file in home.iterdir()} == {0}


def test_namesakes_are_told_apart_by_position_and_country(library):
    american, canadian = town("Niagara Falls", "US"), town("Niagara Falls", "CA")
    keep(library, page("Niagara Falls (New York)", american), page("Niagara Falls (Ontario)", canadian))
    keep(library, page("Perth", town("Perth", "AU")))
    assert {place.source.name for place in library.guide_for(canadian).places} == {
        "Wikivoyage: Niagara Falls (Ontario)"
    }
    assert library.guide_for(american).source.name == "Wikivoyage: Niagara Falls (New York)"
    assert library.guide_for(town("Perth", "GB")) is None


def test_a_page_is_found_under_the_towns_other_name(library):
    bengaluru = town("Bengaluru")
    keep(library, page("Bangalore", bengaluru.but(lat=bengaluru.lat + 0.1)))
    assert names(library.guide_for(bengaluru)) == set(SIGHTS)


def test_districts_join_their_city_and_leave_with_it(library):
    keep(
        library,
        page("Ghent", GHENT, [], districts=["Patershol"]),
        page("Ghent/North", GHENT, [listing("Salt Museum")]),
        page("Patershol", GHENT.but(lon=3.74), [listing("Heron Castle")]),
        page("Patershol/Quay", GHENT.but(lon=3.76), [listing("Copper Bridge")]),
    )
    areas = {place.name: place.area for place in library.guide_for(GHENT).places}
    assert areas == {"Salt Museum": "North", "Heron Castle": "", "Copper Bridge": "Quay"}
    assert library.locate("North") == []
    (stored,) = inventory.stored_guides(library.shelf)
    assert (stored.name, stored.pages, stored.places) == ("Ghent", 4, 3)
    inventory.remove(library.shelf, stored.id)
    assert library.guide_for(GHENT) is None


def test_a_big_region_is_not_taken_for_a_town_of_its_name(library):
    tuscany = town("Tuscany")
    keep(library, page("Tuscany", tuscany))
    assert library.guide_for(tuscany) is None


def test_a_built_in_guide_gains_only_new_places_and_ranks_them_last(library):
    built_in = library.guide_for(KYOTO)
    best = built_in.with_role("sight")[0]
    twin = listing(f"The {best.name}", lat=best.lat + 0.001, lon=best.lon)
    keep(library, page("Kyoto/North", KYOTO, [twin, listing("Salt Museum", languages=200)]))
    guide = library.guide_for(KYOTO)
    assert guide.but(places=guide.places[:-1]) == built_in
    assert guide.places[-1].name == "Salt Museum"
    assert guide.places[-1].importance < min(place.importance for place in built_in.with_role("sight"))
    assert library.search(KYOTO, "salt museum") == [guide.places[-1]]


def test_locates_a_town_that_the_gazetteer_lacks(library):
    keep(library, page("Sältby (Flanders)", GHENT.but(lat=51.2)))
    (found,) = library.locate("saltby")
    assert isinstance(found, Location)
    assert (found.name, found.country, found.zone) == ("Sältby", "BE", "Europe/Brussels")
    assert names(library.guide_for(found)) == set(SIGHTS)


def test_suggestions_are_kept_apart_from_guides(library, home):
    suggested = library.guide("kyoto").but(id="suggested-ghent")
    library.keep_suggestions(GHENT, suggested)
    assert Library(home).suggestions_for(GHENT) == suggested
    assert library.guide_for(GHENT) is None
    inventory.remove(library.shelf, "suggested-ghent")
    assert library.suggestions_for(GHENT) is None


def test_a_damaged_library_leaves_the_built_in_guides_working(library):
    keep(library, page("Ghent", GHENT))
    library.shelf.path.write_bytes(b"not a database" * 500)
    library.keep_suggestions(GHENT, library.guide("kyoto"))
    assert library.guide_for(KYOTO) == library.guide("kyoto")
    assert (library.guide_for(GHENT), library.locate("Ghent"), library.suggestions_for(GHENT)) == (None, [], None)
    assert "damaged" in library.problem
    assert library.shelf.set_aside_if_damaged().read_bytes().startswith(b"not a database")
    keep(library, page("Ghent", GHENT))
    assert library.guide_for(GHENT)
    assert library.problem == ""


def test_a_newer_format_is_neither_read_nor_touched(library):
    keep(library, page("Ghent", GHENT))
    with closing(sqlite3.connect(library.shelf.path)) as database:
        database.execute("PRAGMA user_version = 99")
    assert library.guide_for(GHENT) is None
    for attempt in (library.shelf.set_aside_if_damaged, lambda: keep(library, page("Ghent", GHENT))):
        with pytest.raises(Refusal, match="newer Waybook"):
            attempt()


def test_many_writers_and_readers_at_once(home):
    def write_and_read(number):
        library = Library(home)
        keep(library, page(f"Ghent/Ward {number}", GHENT.but(lon=3.7 + number / 100), [listing(f"Museum {number}")]))
        return f"Museum {number}" in names(library.guide_for(GHENT))

    with ThreadPoolExecutor(8) as pool:
        assert all(pool.map(write_and_read, range(16)))
    assert len(Library(home).shelf.entries()) == 16
