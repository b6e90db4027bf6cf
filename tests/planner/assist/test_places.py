import random

import pytest

from planner.assist.suggesting import suggest_places
from planner.assist.weighing import weigh
from planner.services.models.errors import UnusableAnswer
from planner.trip.place import Place
from planner.trip.source import BUILT_IN, UNVERIFIED
from tests.servers import filling_in, prompt_of


def place(name, theme, importance=3, description=""):
    fields = {"themes": (theme,), "importance": importance, "description": description}
    return Place(id=name.lower(), role="sight", kind="other", name=name, source=BUILT_IN, **fields)


PLACES = [
    *(place(f"Ruin {number}", "history", 5) for number in range(200)),
    place("Blue Cellar", "nightlife", 1, "A basement for live jazz."),
    place("Moss Court", "gardens", 1),
]


async def test_a_pick_counts_only_where_the_guide_agrees(model, stand_in):
    stand_in.say(
        {
            "for_jazz_bars": {"theme": "music", "places": ["Blue Cellar", "Ruin 0"]},
            "for_somewhere_leafy": {"theme": "gardens", "places": ["Invented Park", "Moss Court"]},
        }
    )
    matches = await weigh(model, ["jazz bars", "somewhere leafy"], PLACES)
    assert matches == {"blue cellar": "jazz bars", "moss court": "somewhere leafy"}
    assert len(prompt_of(stand_in.chats[0])) < 1000


async def test_a_model_picking_at_chance_changes_little(model, stand_in):
    stand_in.say(filling_in(pick=random.Random(1).choice))
    kept = [place for _ in range(40) for place in await weigh(model, ["somewhere leafy"], PLACES)]
    assert len(kept) < 16  # a fifth of its 80 picks


async def test_with_no_wishes_the_model_is_not_called(model, stand_in):
    assert await weigh(model, [], PLACES) == {} and not stand_in.requests


async def test_suggestions_are_distinct_unverified_names_and_nothing_more(model, stand_in, tokyo, trip):
    sights = [
        "1. Old Castle (open 9:00-17:00)",
        "The Old Castle",
        "old castle, Tokyo",
        "Tokyo",
        "Zoo $12",
        "Grand Hotel",
    ]
    stand_in.say(
        {
            "sights": [*sights, "River Market - go early", "sight 8", "Osaka Castle"],
            "neighbourhoods": ["Docks", "Docks"],
            "areas_to_stay": ["Docks"],
            "dishes": ["Eel pie", "N/A"],
        }
    )
    guide = await suggest_places(model, tokyo, trip, 9)
    assert [(place.role, place.kind, place.name) for place in guide.places] == [
        ("sight", "castle", "Old Castle"),
        ("sight", "market", "River Market"),
        ("eat", "neighbourhood", "Docks"),
        ("stay", "neighbourhood", "Docks"),
    ]
    assert {(p.source, p.hours, p.price, p.point) for p in guide.places} == {(UNVERIFIED, None, None, None)}
    assert len({place.id for place in guide.places}) == 4
    assert ([dish.name for dish in guide.dishes], guide.currency) == (["Eel pie"], "JPY")


async def test_no_names_at_all_is_an_error(model, tokyo, trip):
    with pytest.raises(UnusableAnswer, match="Tokyo"):
        await suggest_places(model, tokyo, trip, 500)
