"""Places that are someone's rather than the trip's, and parts of an area. The right readings are model-labelled."""

from datetime import date

import pytest

from planner.reading.form import form_of
from planner.reading.request import read_request
from planner.trip.errors import Unclear

TODAY = date(2027, 1, 12)


def read(text, **more):
    return read_request(text, today=TODAY, **more)


def route(request):
    names = [" ".join((*place.sides, place.name)) for place in request.destinations]
    return ", ".join(names) + (f" from {request.origin.name}" if request.origin else "")


def answered(text, reply):
    with pytest.raises(Unclear) as raised:
        read(text)
    return read(text, answers={raised.value.question.key: reply})


@pytest.mark.parametrize(
    ("text", "meant", "adults"),
    [
        ("Rome for 4 days with my girlfriend who lives in Turin", "Rome", 2),
        ("Rome 4 jours avec ma copine qui habite à Turin", "Rome", 2),
        ("Rome with my girlfriend from Turin, flying from London", "Rome from London", 2),
        ("Paris with my wife from London", "Paris from London", 2),
        ("My wife and I are in Denver, a week in Rome", "Rome from Denver", 2),
        ("We met in Prague, now 4 days in Vienna", "Vienna", 2),
        ("Getting married in Florence, honeymoon in Venice", "Florence, Venice", 2),
        ("With my girlfriend in Turin, 3 days", "Turin", 2),
        ("A weekend with my sister who lives in Turin", "Turin", 1),
        ("Visiting my brother in Berlin, then Prague", "Berlin, Prague", 1),
        ("3 days in Rome then 2 days with my girlfriend in Turin", "Rome, Turin", 2),
        ("With my wife in Rome, Florence and Venice", "Rome, Florence, Venice", 2),
    ],
)
def test_where_someone_is_becomes_a_stop_only_if_the_trip_goes_there(text, meant, adults):
    request = read(text)
    assert (route(request), request.adults) == (meant, adults)


@pytest.mark.parametrize("text", ["With my girlfriend in Turin, 4 days in Rome", "My son works in Turin. Rome, 4 days"])
@pytest.mark.parametrize(("reply", "meant"), [("no", "Rome"), ("yes", "Turin, Rome"), ("set out", "Rome from Turin")])
def test_a_place_that_may_only_be_someones_is_asked_about(text, reply, meant):
    request = answered(text, reply)
    assert (route(request), len(request.dates)) == (meant, 4)


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("New Zealand south island", "South Island"),
        ("North Island of New Zealand", "North Island"),
        ("2 weeks in New Zealand, mostly the south island", "South Island"),
        ("New Zealand, north and south island", "New Zealand"),
        ("Canada Rockies", "Canadian Rockies"),
        ("Greece, the islands", "Greek Islands"),
        ("Fiji islands", "Fiji"),
        ("Australia's east coast", "east Australia"),
        ("Italy 10 days, just the south", "south Italy"),
        ("Vietnam (north)", "north Vietnam"),
        ("Italy, north to south", "Italy"),
        ("Spain, South Korea", "Spain, South Korea"),
        ("Italy, food, lakes and mountains", "Italy"),
    ],
)
def test_the_part_of_an_area_is_kept(text, meant):
    request = read(text)
    assert route(request) == route(read("", form=form_of(request))) == meant


@pytest.mark.parametrize(
    ("text", "reply", "meant"),
    [
        ("Thailand islands", "Phuket", "Phuket"),
        ("Central Italy", "Umbria", "Umbria"),
        ("the coast of Croatia", "anywhere", "Croatia"),
    ],
)
def test_a_part_that_the_atlas_lacks_is_asked_about(text, reply, meant):
    assert route(answered(text, reply)) == meant
