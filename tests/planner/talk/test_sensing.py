"""The learnt reading, and how it is weighed against the patterns."""

import pytest

from planner.talk.sensing.labels import LABELS, ROLES, UNWANTED
from planner.talk.sensing.network import network
from planner.talk.sensing.sense import LIKELY
from scripts.talk.reading import example_of, lines
from tests.trips import sight_names, stop_named


def test_the_weights_were_learnt_from_these_examples_and_tokens():
    assert (network().labels, network().roles) == (list(LABELS), list(ROLES))
    sample = [example_of(line) for line in list(lines())[::100]]
    read = ({label for label, chance in network().read(each.tokens)[0].items() if chance >= LIKELY} for each in sample)
    assert sum(labels == each.labels for labels, each in zip(read, sample, strict=True)) > 0.8 * len(sample)


def test_an_example_gives_each_marker_its_role():
    example = example_of("slower | {move} from ~Tuesday to Friday, after the {x}, and go easier")
    assert example.labels == {"move", "slower"}
    roles = [(example.tokens[at], roles) for at, roles in example.roles.items()]
    assert roles == [("PLACE", {"move"}), ("DAY", {UNWANTED}), ("DAY", set()), ("PLACE", set())]
    with pytest.raises(ValueError, match="Unknown labels"):
        example_of("slowly | go easier")


async def test_a_wish_that_no_pattern_knows_is_carried_out(chat):
    await chat("Can the Pantheon wait until Thursday?", "Could we manage without the Bargello?")
    assert stop_named(chat.trip, "Pantheon").start.day == 7 and "Bargello" not in sight_names(chat.trip)


async def test_a_figure_that_is_turned_down_is_not_the_one_used(chat):
    await chat("No way we last 3 hours at the Uffizi. Make it 2.", "yes")
    assert stop_named(chat.trip, "Uffizi").minutes == 120


async def test_a_reason_changes_no_field(chat):
    await chat("One of us cannot eat gluten", "I've only got 4100 euros to spend now, the car failed its test")
    request = chat.trip.request
    assert (request.diet, request.budget.amount, request.adults, request.travel_by) == (("gluten-free",), 4100, 2, ())


async def test_half_of_a_message_is_never_done(chat):
    reply = (await chat("Drop the Pantheon, and my friend brings her son")).reply
    assert chat.is_unchanged and "Shall I remove Pantheon" in reply
    assert "Pantheon" not in sight_names((await chat("yes")).trip)


async def test_a_musing_does_not_hold_up_an_order(chat):
    reply = (await chat("Drop the Pantheon. Maybe we should skip the Bargello too")).reply
    assert "Pantheon" not in sight_names(chat.trip) and "Shall I remove Bargello?" in reply


async def test_a_reason_is_not_reported_as_unread(chat):
    assert "nothing about" not in (await chat("Drop the Pantheon. The queues sound awful")).reply


async def test_an_upgrade_never_makes_the_trip_cheaper(chat):
    before = (await chat("Make it 300 cheaper")).trip.cost.total.amount
    assert (await chat("Upgrade")).trip.cost.total.amount > before


@pytest.mark.parametrize(
    "message",
    [
        "If it rains, lose the Boboli Gardens",
        "Everyone says to bin the Bargello",
        "Would the Vittoriano fit on Thursday?",
    ],
)
async def test_however_sure_the_network_is_a_hedged_change_is_not_made(chat, message):
    await chat(message)
    assert chat.is_unchanged


@pytest.mark.parametrize(
    "message", ["swap those two", "can you move it a bit later", "I want to replace one of the museums"]
)
async def test_a_stop_that_is_only_pointed_at_is_asked_about(chat, message):
    assert "Which stop" in (await chat(message)).reply and chat.is_unchanged


async def test_a_sight_goes_in_beside_another_or_in_the_place_of_one_just_removed(chat):
    await chat("Drop the Bargello", "Put the Museo Galileo in its place", "Pop the Vittoriano in after the Colosseum")
    names = sight_names(chat.trip)
    assert "Museo Galileo" in names and names.index("Vittoriano") == names.index("Colosseum") + 1


async def test_a_currency_can_be_named_by_its_people(chat):
    assert "AUD" in (await chat("100 Canadian in Aussie dollars?")).reply.partition("CAD is about")[2]


async def test_a_lower_budget_is_not_taken_for_none(chat):
    assert (await chat("drop the budget to 4500 EUR")).trip.request.budget.amount == 4500


@pytest.mark.parametrize("message", ["What is on on Thursday? 😀 ありがとう", "What is on 4pm'9th'Uffizi'Friday'", "'"])
async def test_words_that_leave_no_tokens_or_run_together_get_a_reply(chat, message):
    assert (await chat(message)).reply and chat.is_unchanged
