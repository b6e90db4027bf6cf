from datetime import date

import pytest

from planner.guides.naming import named
from planner.guides.ranking import rank, unmatched_wishes
from planner.trip.place import Place
from planner.trip.request import Destination, Request
from planner.trip.source import BUILT_IN


def place(name, kind, importance, **fields):
    return Place(id=name, name=name, role="sight", kind=kind, importance=importance, source=BUILT_IN, **fields)


PLACES = [
    place("Louvre Museum", "museum", 5, aliases=["Musée du Louvre"], themes=["art"]),
    place("Eiffel Tower", "viewpoint", 5, description="Come early to beat the crowds."),
    place("Palace of Versailles", "palace", 5, themes=["history", "museums"], day_trip="Versailles"),
    place("Gardens of Versailles", "garden", 4, day_trip="Versailles"),
    place("Sacré-Cœur", "church", 4, step_free=False),
    place("Saint-Sulpice", "church", 3),
    place("Museum of Modern Art", "museum", 3, themes=["art"]),
    place("Sensō-ji", "temple", 3),
    place("Ménagerie", "zoo", 3, for_children="great"),
    place("Le Caveau", "bar", 2, description="Live jazz in a cellar."),
    place("Sky Lounge", "bar", 2, description="Cocktails."),
]


def request(**fields):
    paris = Destination(name="Paris", country="FR", country_name="France", lat=48.9, lon=2.3, zone="Europe/Paris")
    return Request(destinations=[paris], start=date(2027, 5, 1), end=date(2027, 5, 3), **fields)


def ranked(favoured=None, **fields):
    return {pick.place.name: pick for pick in rank(PLACES, request(**fields), 0, favoured or {})}


@pytest.mark.parametrize(
    ("words", "names"),
    [
        ("the Louvre", ["Louvre Museum"]),
        ("musee du louvre", ["Louvre Museum"]),
        ("Eifel tower", ["Eiffel Tower"]),
        ("sacre coeur", ["Sacré-Cœur"]),
        ("St Sulpice", ["Saint-Sulpice"]),
        ("Sensoji", ["Sensō-ji"]),
        ("Sensoji temple", ["Sensō-ji"]),
        ("going up the Eiffel Tower at night", ["Eiffel Tower"]),
        ("Versailles", ["Palace of Versailles", "Gardens of Versailles"]),
        ("museums", []),
        ("modern art", []),
        ("Tokyo Tower", []),
        ("", []),
    ],
)
def test_words_name_places(words, names):
    assert [place.name for place in named(words, PLACES)] == names


def test_icons_lead_a_first_visit_but_not_a_second():
    assert next(iter(ranked().values())).place.importance == 5
    assert next(iter(ranked(first_visit=False).values())).place.importance == 4


def test_a_named_wish_is_a_must_see_even_against_a_dislike():
    picks = ranked(wishes=["the Louvre"], dislikes=["museums"])
    assert [name for name, pick in picks.items() if pick.must_see] == ["Louvre Museum"]
    assert not picks["Louvre Museum"].unwanted
    assert picks["Museum of Modern Art"].unwanted == "You would rather skip museums."
    assert not picks["Palace of Versailles"].unwanted


def test_a_described_wish_lifts_only_what_matches():
    picks, plain = ranked(wishes=["jazz bars"]), ranked()
    assert picks["Le Caveau"].score >= plain["Eiffel Tower"].score
    assert "jazz bars" in picks["Le Caveau"].why
    assert not picks["Le Caveau"].must_see
    assert picks["Sky Lounge"] == plain["Sky Lounge"]


def test_interests_and_favourites_raise_a_score_and_say_so():
    plain, picks = ranked(), ranked({"Saint-Sulpice": "On your list"}, interests=["art"])
    for name, reason in [("Museum of Modern Art", "interest in art"), ("Saint-Sulpice", "On your list")]:
        assert picks[name].score > plain[name].score
        assert reason in picks[name].why


@pytest.mark.parametrize(
    ("fields", "unwanted"),
    [
        ({"avoid": ["churches"]}, {"Sacré-Cœur", "Saint-Sulpice"}),
        ({"avoid": ["the Eiffel Tower"]}, {"Eiffel Tower"}),
        ({"avoid": ["crowds"]}, set()),
        ({"children": 1}, {"Le Caveau", "Sky Lounge"}),
        ({"limited_mobility": True}, {"Sacré-Cœur"}),
    ],
)
def test_what_is_ruled_out(fields, unwanted):
    assert {name for name, pick in ranked(**fields).items() if pick.unwanted} == unwanted


def test_wishes_that_nothing_answers_are_reported():
    assert unmatched_wishes(PLACES, request(wishes=["jazz", "the Louvre", "surfing"])) == ["surfing"]
