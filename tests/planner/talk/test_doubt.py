"""Words that hold a cue for a change, and whether they are meant as one."""

import pytest

from tests.trips import sight_names, stop_named

NOT_MEANT = {
    "people who are not on the trip": (
        "My sister is vegetarian but she's not coming",
        "my boss is vegan lol",
        "Our neighbour uses a wheelchair",
        "my brother has a budget of 2000 for his trip to Spain",
        "My mum is looking after the kids so she can't come",
        "my sister is coming to feed the cat",
        "my friend booked the Ritz for her wedding",
    ),
    "other times": (
        "Next year we want to add Venice",
        "on our last trip we had a budget of 3000",
        "I've been to the Pantheon before",
        "I should have booked the hotel",
    ),
    "suppositions": (
        "With a budget of 8000 we could stay somewhere nicer",
        "skipping the Pantheon would save money",
        "once my boss confirms, extend by two days",
        "drop the Pantheon but only if it's raining",
        "maybe drop the Pantheon and add Venice",
    ),
    "what others say": (
        "Some people skip the Vatican Museums",
        "according to my mate we should skip the Uffizi",
        "my wife wants to drop the Pantheon but I don't",
    ),
    "denials and second thoughts": (
        "I'm not saying cut the Bargello",
        "we can't stay two more nights",
        "under no circumstances remove the Uffizi",
        "Drop the Pantheon. Actually no, leave it",
        "stay two more nights. nah forget it",
        "Skip Trastevere. Oh wait, that's where dinner is",
    ),
    "opinions": (
        "The Trevi Fountain is overrated",
        "trains are so much nicer than planes",
        "Friday is busy, which we like",
    ),
    "questions with no mark": ("so we're staying two more nights", "you removed the Pantheon", "we have 4000, right"),
    "cues by chance": (
        "two more nights is out of the question",
        "Work has been exhausting",
        "I want to skip the queue for the Colosseum",
        "we don't need much time at the Pantheon",
        "we get off at the Colosseum",
    ),
}


@pytest.mark.parametrize("kind", NOT_MEANT)
async def test_what_is_not_meant_changes_nothing(chat, kind):
    for message in NOT_MEANT[kind]:
        await chat(message)
        assert not chat.trip.can_undo, message


async def test_a_doubtful_change_is_offered_as_the_fields_that_it_would_set(chat):
    assert "(Diet: vegan)?" in (await chat("my colleague is vegan")).reply
    assert (await chat("yes")).trip.request.diet == ("vegan",)


async def test_somebody_who_has_joined_is_on_the_trip(chat):
    await chat("A friend is joining us", "my friend is vegan")
    assert (chat.trip.request.adults, chat.trip.request.diet) == (3, ("vegan",))
    assert (await chat("my friend isn't coming")).trip.request.adults == 2


async def test_a_correction_replaces_what_it_corrects(chat):
    await chat("skip the Bargello. wait no, skip the Pantheon. Move the Colosseum to Tuesday, sorry I mean Thursday")
    assert "Bargello" in sight_names(chat.trip) and "Pantheon" not in sight_names(chat.trip)
    assert stop_named(chat.trip, "Colosseum").start.day == 7


async def test_a_figure_can_be_corrected_in_the_next_message(chat):
    assert (await chat("stay one more night", "sorry, make that two")).trip.request.end.day == 13


async def test_turns_of_sense_are_counted(chat):
    await chat("I don't think we'll bother with the Pantheon, but we can't leave without seeing the Vittoriano")
    assert "Vittoriano" in sight_names(chat.trip) and "Pantheon" not in sight_names(chat.trip)


async def test_each_wish_is_read_by_itself(chat):
    request = (await chat("no Pantheon, two more nights. Fewer museums")).trip.request
    assert (request.end.day, request.dislikes) == (13, ("museums",)) and "Pantheon" not in sight_names(chat.trip)


async def test_a_day_that_was_just_named_is_the_one_meant(chat):
    await chat("Wednesday is nuts. Thin it out")
    assert chat.trip.request == chat.first.request and len(sight_names(chat.trip)) == len(sight_names(chat.first)) - 1
