"""Kinds of wording that look like something else."""

import pytest

from planner.talk.hearing.spelling import mended
from tests.trips import sight_names, stop_named


async def test_denials_wishes_and_limits_on_a_part_change_nothing(chat):
    for message in (
        "day 2 isn't too full",
        "it's not that expensive",
        "I wish we could stay two more nights but we can't",
        "we no longer want to skip the Colosseum",
        "no overnight flights",
        "keep dinners under 30 euros per person",
    ):
        await chat(message)
        assert chat.is_unchanged, message


async def test_each_day_gets_what_is_said_of_it(chat):
    await chat("Day 2 is fine but day 3 is too busy")
    assert chat.trip.days[1] == chat.first.days[1]
    assert len(sight_names(chat.trip)) == len(sight_names(chat.first)) - 1


async def test_a_change_can_be_repeated_for_another_stop(chat):
    await chat("Drop the Colosseum", "and the Uffizi too")
    assert not {"Colosseum", "Uffizi Gallery"} & set(sight_names(chat.trip))


async def test_replies_follow_the_units_preference(chat):
    chat.app.save_preferences(chat.app.preferences.but(units="imperial"))
    assert "°F" in (await chat("What is the weather like?")).reply
    assert " mi, " in (await chat("What is near the hotel?")).reply


def test_real_words_are_not_taken_for_slips():
    assert mended("mvoe the remote diner, we love a fight") == "move the remote diner, we love a fight"


async def test_only_so_many_children_is_a_total(chat):
    await chat("we're bringing our two kids, 5 and 8", "only one child is coming")
    assert (chat.trip.request.adults, chat.trip.request.children) == (2, 1)


async def test_the_reason_for_changing_a_stop_does_not_change_the_whole_trip(chat):
    await chat("We're slow in galleries, give us three and a half hours at the Uffizi")
    assert chat.trip.request == chat.first.request
    assert stop_named(chat.trip, "Uffizi").minutes == 210


@pytest.mark.parametrize(
    "message",
    [
        "Granny's joining us so 3 adults",
        "My aunt will come along so that makes three adults",
        "Grandma's tagging along! One more adult.",
    ],
)
async def test_somebody_who_is_named_and_counted_joins_once(chat, message):
    assert (await chat(message)).trip.request.adults == 3


@pytest.mark.parametrize(
    "message", ["Make it three", "Can we change the dates?", "It's done, thank the hotel, 410 EUR"]
)
async def test_a_figure_or_a_field_alone_is_asked_about(chat, message):
    reply = (await chat(message)).reply
    assert chat.is_unchanged and "?" in reply and "did not follow" not in reply


async def test_a_question_that_no_reader_knows_is_looked_up_in_the_trip(chat):
    assert "Accademia" in (await chat("Which one has Michelangelo's David?")).reply
    assert "did not follow" in (await chat("Who won the world cup?")).reply
    assert "Rome is 1 h ahead of London" in (await chat("Will we have jet lag?")).reply


@pytest.mark.parametrize(
    "message",
    [
        "Mum's one of the two of us",
        "Three nights in Florence feels short. Make the trip a day longer.",
        "two more nights is a stretch",
    ],
)
async def test_a_change_that_the_words_do_not_bear_out_is_not_made(chat, message):
    await chat(message)
    assert chat.is_unchanged


async def test_the_half_of_a_wish_that_was_not_read_is_named(chat):
    reply = (await chat("Drop the Pantheon. Our lucky number is 4711")).reply
    assert "nothing about “Our lucky number is 4711”" in reply
