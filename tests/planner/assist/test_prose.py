from datetime import datetime, time, timedelta

import pytest

from planner.assist.grounding import grounded
from planner.assist.prose import write_prose
from planner.services.models.errors import UnusableAnswer
from planner.trip.journey import Stay
from planner.trip.plan import Day, Stop
from planner.trip.trip import Prose
from tests.servers import Says, prompt_of, schema_of

FACTS = "4 days in Tokyo\nSensō-ji at 09:30\nUeno Park\nNational Museum, 1,000 JPY\nClock Tower\nSt. Mary's Cathedral"


@pytest.mark.parametrize(
    "sentence",
    [
        "Spend four days exploring Tokyo.",
        "Start at Senso-ji, then stroll through the peaceful park.",
        "Visit ueno park and the National Museum.",
        "Be at Sensō-ji by 9:30 am.",
        "The museum is ¥1,000.",
        "Enjoy one of Tokyo's famous museums, with free time afterwards.",
        "Climb the Clock Tower for panoramic views.",
        "Admire St. Mary's Cathedral.",
    ],
)
def test_what_the_facts_bear_out_is_kept(sentence):
    assert grounded(f"{sentence} Then see the Louvre.", FACTS) == sentence


@pytest.mark.parametrize(
    "sentence",
    [
        "Kyoto is worth a visit.",
        "Then head to the louvre.",
        "Climb Tokyo Tower.",
        "Climb tokyo tower.",
        "Relax in central park.",
        "Walk to the old park.",
        "Go and see Big Ben.",
        "Visit the Modern Art Museum.",
        "Visit the museum of modern art.",
        "Take a day trip to beijing.",
        "Then visit 金閣寺 too.",
        "Relax at the beach.",
        "The museum is $20.",
        "The museum is twenty dollars.",
        "The museum is four euros.",
        "The museum is a thousand dollars.",
        "The museum is free.",
        "Be at the park at nine.",
        "Be at the park at one.",
        "Be at the park by 9:30 pm.",
        "Be at the park at noon.",
        "Go to the park on monday.",
        "The museum is open late.",
        "Spend five days in Tokyo.",
        "Visit <b>Ueno Park</b> today.",
        "Visit Ueno Park and then the",
    ],
)
def test_any_other_place_price_or_time_is_dropped(sentence):
    assert grounded(sentence, FACTS) == ""


async def write(model, trip, tips=()):
    town = trip.destinations[0]
    names = [("Sensō-ji", "Ueno Park"), ("Meiji Shrine", "Shibuya Crossing")]
    days = []
    for index, date in enumerate(trip.dates):
        starts = [datetime.combine(date, time(hour), town.tz) for hour in (9, 14)]
        stops = [
            Stop(id=name, kind="sight", name=name, start=start, end=start + timedelta(hours=1), zone=town.zone)
            for name, start in zip(names[index % 2], starts, strict=True)
        ]
        days.append(Day(date=date, stay=0, free=None, stops=stops))
    return await write_prose(model, trip, [Stay(town=town, first_day=trip.start, last_day=trip.end)], days, tips)


async def test_each_note_is_held_to_its_own_day(model, stand_in, trip):
    stand_in.say(
        {
            "overview": "Two days in Tokyo, from Sensō-ji to Meiji Shrine. It ends at Mount Fuji.",
            "day_1": "See Sensō-ji in the morning. Go on to Meiji Shrine.",
            "day_2": "Visit Meiji Shrine in the evening.",
            "tips": ["Carry cash for small shops"],
        }
    )
    assert await write(model, trip, ["Carry some cash for small shops.", "Do not tip in restaurants."]) == Prose(
        overview="Two days in Tokyo, from Sensō-ji to Meiji Shrine.",
        day_notes={trip.start: "See Sensō-ji in the morning."},
        tips=("Carry cash for small shops.",),
        written_by="stand-in",
    )


async def test_advice_that_is_turned_round_is_dropped(model, stand_in, trip):
    stand_in.say({"overview": "", "tips": ["Do tip in restaurants."]})
    assert await write(model, trip, ["Do not tip in restaurants."]) == Prose()


async def test_ninety_days_cost_one_bounded_call(model, stand_in, trip):
    assert await write(model, trip.but(end=trip.start + timedelta(days=89))) == Prose()
    [chat] = stand_in.chats
    assert len(prompt_of(chat)) < 1200 and chat.json["options"]["num_predict"] < 500
    assert all("maxLength" in field for field in schema_of(chat)["properties"].values())


async def test_an_answer_cut_short_keeps_its_overview(model, stand_in, trip):
    stand_in.say(Says('{"overview": "Enjoy two days in Tokyo.", "day_1": "See the', ending="length"))
    assert (await write(model, trip)).overview == "Enjoy two days in Tokyo."


async def test_nonsense_is_an_error(model, stand_in, trip):
    stand_in.say({"colour": "blue"})
    with pytest.raises(UnusableAnswer):
        await write(model, trip)
