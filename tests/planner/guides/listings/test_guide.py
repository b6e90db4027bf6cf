import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planner.guides.listings.guide import guide_from, places_of
from planner.trip.guide import Guide
from tests.planner.guides.pages import SIGHTS, listing, page, town

GHENT = town("Ghent")


def places(*listings, **fields):
    return {place.name: place for place in places_of([page("Ghent", GHENT, listings, **fields)], "Ghent")}


@pytest.mark.parametrize(
    ("fields", "kind", "setting"),
    [
        (listing("Castle Street"), "street", "outdoor"),
        (listing("Piazza Castello"), "square", "outdoor"),
        (listing("Church of the Golden Gate"), "church", "indoor"),
        (listing("Marienkirche"), "church", "indoor"),
        (listing("Museum of Modern Art"), "gallery", "indoor"),
        (listing("Het Steen", alt="Stone Castle"), "castle", "mixed"),
        (listing("Zandvlei", description="A sandy beach with a view of the castle."), "beach", "outdoor"),
    ],
)
def test_infers_the_kind(fields, kind, setting):
    (place,) = places(fields).values()
    assert (place.kind, place.setting) == (kind, setting)


def test_the_towns_own_name_says_nothing_of_the_kind():
    found = places_of([page("Fort Myers", GHENT, [listing("Sky Zone Fort Myers")])], "Fort Myers")
    assert found[0].kind == "other"


def test_a_place_has_its_hours_price_and_credit():
    place = places(listing("Salt Museum", hours="Tu-Su 10AM-5PM", price="Adults €8, children €3"))["Salt Museum"]
    assert (place.hours, str(place.price), str(place.child_price)) == ("Tu-Su 10:00-17:00", "8 EUR", "3 EUR")
    assert (place.source.name, place.source.licence) == ("Wikivoyage: Ghent", "CC BY-SA 4.0")
    assert place.source.url.endswith("oldid=7")


def test_hours_that_cannot_be_read_are_quoted_and_an_absurd_price_is_dropped():
    place = places(listing("Salt Museum", hours="Summer 9-5", price="€90,000"))["Salt Museum"]
    assert (place.hours, place.price) == (None, None)
    assert "Summer 9-5" in place.description


def test_a_diet_counts_only_when_it_is_not_denied():
    found = places(
        listing("Leaf", "eat", description="All vegan, with gluten-free bread."),
        listing("Horn", "eat", description="Steaks. Nothing for vegetarians."),
    )
    assert (found["Leaf"].diets, found["Horn"].diets) == (("vegan", "gluten-free"), ())


@pytest.mark.parametrize(
    ("last", "intro"),
    [(listing("Heron Museum"), "People come for the Heron Museum."), (listing("Heron Museum", languages=60), "")],
)
def test_prose_and_fame_outweigh_the_order(last, intro):
    assert next(iter(places(listing("Salt Museum"), listing("Heron Museum")))) == "Salt Museum"
    assert next(iter(places(listing("Salt Museum"), last, intro=intro))) == "Heron Museum"


def test_leaves_out_what_no_day_should_be_planned_around():
    found = places(
        listing("Wax Museum", description="Figures of kings. The museum is permanently closed."),
        listing("Heron Castle", description="Its café has closed, but the walls are fine."),
        listing("Clock Museum", description="Closed until March 2019 for repairs."),
        listing("Happy Canal Tours", "do"),
        listing("Lakeside Golf Club", "do"),
        listing("Lantern Festival", "do"),
    )
    assert set(found) == {"Heron Castle", "Clock Museum"}


def test_a_festival_keeps_its_month():
    listings = [listing("Salt Museum"), listing("Lantern Festival", "do", description="Held in late July.")]
    (festival,) = guide_from([page("Ghent", GHENT, listings)], GHENT).festivals
    assert (festival.when, festival.approximate) == ("Jul", True)


def test_merges_duplicates_but_not_neighbours_or_branches():
    here = {"lat": GHENT.lat, "lon": GHENT.lon}
    found = places_of(
        [
            page(
                "Ghent",
                GHENT,
                [
                    listing("St. Anne's Church", **here),
                    listing("Saint Annes Church", "do", hours="09:00-12:00"),
                    listing("St. Mark's Church", lat=GHENT.lat + 0.001),
                    listing("Noodle Bar", "eat"),
                    listing("Noodle Bar", "eat"),
                ],
            )
        ],
        "Ghent",
    )
    assert sorted(place.name for place in found) == ["Noodle Bar"] * 2 + ["St. Anne's Church", "St. Mark's Church"]
    assert len({place.id for place in found}) == len(found)


def test_a_stray_pin_is_taken_off_and_its_place_ranked_last():
    found = places(listing("Grand Palace", lat=GHENT.lon, lon=GHENT.lat), *map(listing, SIGHTS))
    assert found["Grand Palace"].point is None
    assert list(found)[-1] == "Grand Palace"


WORDS = st.lists(
    st.sampled_from([*SIGHTS, "closed", "€5", "9-5", "May", "vegan", "."]) | st.text(max_size=4), max_size=4
)
TEXT = WORDS.map(" ".join)
LISTINGS = st.fixed_dictionaries(
    {"kind": st.sampled_from(["see", "do", "buy", "eat", "drink", "sleep"]), "name": TEXT.map("x{}".format)},
    optional=dict.fromkeys(("alt", "hours", "price", "description"), TEXT) | {"lat": st.none() | st.floats(-90, 90)},
)


@settings(max_examples=100)
@given(st.lists(LISTINGS, max_size=8))
def test_any_listings_give_a_valid_guide(listings):
    guide = guide_from([page("Ghent", GHENT, [listing("Anchor Museum"), *listings])], GHENT)
    assert Guide.model_validate_json(guide.model_dump_json()) == guide
    assert len({place.id for place in guide.places}) == len(guide.places)
