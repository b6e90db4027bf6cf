import asyncio
import json
import sys
from pathlib import Path

import pytest

from planner.app.talking import conversation, restore_conversation, saved_conversation, talk
from planner.talk.memory import BUFFER_MESSAGES, SUMMARY_LINES, Memory
from planner.trip.change import Remove
from planner.trip.conversation import MAX_MESSAGE, SUGGESTED, Message, Saying, Speaking
from planner.trip.errors import Refusal
from tests.trips import opened_app, sight_names, stop_named


async def said(app, id):
    return [each.text for each in (await conversation(app, id)).messages if each.speaker == "traveller"]


async def test_questions_are_answered_with_their_source_and_change_nothing(chat):
    for message, words in {
        "Is the Uffizi open on Monday?": "Mon 11 Oct: closed\n",
        "and on Sunday?": "Sun 10 Oct: open",
        "How much is food?": str(next(line for line in chat.trip.cost.lines if line.category == "food")),
        "100 euros in yen?": "JPY",
        "What weather did you find there?": "°C",
    }.items():
        reply = await chat(message)
        assert words in reply.reply and "Source: " in reply.reply
    assert chat.is_unchanged and not chat.trip.can_undo


async def test_what_is_not_an_order_changes_nothing(chat):
    for message in (
        "Should we drop the Pantheon?",
        "Don't remove the Colosseum",
        "If it rains, skip the Trevi Fountain",
        "My friend said to skip the Uffizi",
        "my sister went to Rome last year",
        "What would happen if we stayed two more nights?",
    ):
        await chat(message)
        assert chat.is_unchanged, message
    await chat("yes")
    assert (chat.trip.request.end - chat.first.request.end).days == 2


async def test_a_change_is_the_same_as_a_drag(chat):
    copy = await chat.app.duplicate(chat.trip.id)
    dragged = await chat.app.change(copy.id, Remove(stop=stop_named(copy, "Colosseum").id))
    reply = await chat("cut the Colloseum")
    assert (reply.trip.days, reply.reply) == (dragged.days, dragged.last_change)


async def test_a_change_that_fails_says_so(chat):
    for message in ("Move the Uffizi to Monday", "Move the Colosseum to Sunday", "Drop the Louvre"):
        assert (await chat(message)).reply.startswith("Not done.")
    assert chat.is_unchanged


async def test_an_unclear_reference_is_asked_about(chat):
    choices = (await chat("drop the museum")).messages[0].choices
    assert len(choices) > 1 and chat.is_unchanged
    await chat("the second one")
    assert choices[1] not in sight_names(chat.trip) and choices[0] in sight_names(chat.trip)


async def test_undo_takes_back_a_whole_message_but_not_the_conversation(chat):
    await chat("We're vegan. Also remove the Colosseum.")
    assert chat.trip.request.diet == ("vegan",) and "Colosseum" not in sight_names(chat.trip)
    await chat("Undo that")
    assert chat.is_unchanged and len(await said(chat.app, chat.trip.id)) == 2
    await chat("redo")
    assert chat.trip.request.diet == ("vegan",) and "Colosseum" not in sight_names(chat.trip)


async def test_a_message_is_one_step_of_undo_whatever_it_mixes_and_after_reopening(chat):
    earlier = (await chat("Drop the Colosseum")).trip
    later = (await chat("remvoe the Pantheon, stay two more nights, drop the Louvre and pin the Uffizi")).trip
    async with opened_app() as again:
        undone = await again.undo(later.id)
        assert (undone.request, undone.days) == (earlier.request, earlier.days)
        assert "Pantheon" in undone.last_change and "Uffizi" in undone.last_change
        redone = await again.redo(later.id)
        assert (redone.request, redone.days, redone.can_redo) == (later.request, later.days, False)


async def test_an_edit_that_comes_between_two_changes_keeps_its_own_step(chat):
    app, id = chat.app, chat.trip.id
    first, dragged, last = (Remove(stop=stop_named(chat.trip, name).id) for name in ("Colosseum", "Uffizi", "Trevi"))
    await app.change(id, first)
    made = (await app.store.index.versions(id))[-1].made
    between = await app.change(id, dragged)
    await app.change(id, last, joining=made)
    assert (await app.undo(id)).days == between.days


async def test_assistants_hand_on_and_the_reply_streams(chat):
    reply = await chat("Chart what we spend each day")
    speaking = [event for event in chat.events if isinstance(event, Speaking)]
    assert speaking == [Speaking(agent="researcher"), Speaking(agent="chart", handed_by="researcher")]
    assert [event.text for event in chat.events if isinstance(event, Saying)] == [m.text for m in reply.messages]
    plotted = reply.messages[-1].chart.figures.series[0].values
    assert plotted == tuple(float(money.amount) for money in chat.trip.cost.by_day.values())


async def test_a_hotel_is_chosen_and_booked_across_a_restart(chat):
    await chat("Show me hotels in Florence")
    async with opened_app() as again:
        cheaper = await talk(again, chat.trip.id, "anything cheaper?")
    assert cheaper.agent == "hotel" and chat.is_unchanged
    chosen = await chat("1")
    assert "https://" in chosen.reply and not chosen.trip.bookings
    assert chosen.trip.cost.total.amount < chat.first.cost.total.amount
    [booking] = (await chat("It's booked, reference XK42P, 310 euros")).trip.bookings
    assert (booking.reference, str(booking.price)) == ("XK42P", "310 EUR")
    assert booking.start.date() == chat.trip.stays[1].first_day


async def test_a_booked_flight_keeps_its_own_times(chat):
    await chat("We booked the flight to Rome, BA548 leaving 07:10 arriving 10:45, ref QX7P2L")
    way = chat.trip.hops[0].options[0]
    assert (f"{way.depart:%H:%M}", f"{way.arrive:%H:%M}", way.reference) == ("07:10", "10:45", "QX7P2L")


async def test_suggested_messages_do_what_they_say(chat):
    total = chat.first.cost.total.amount
    effects = (
        lambda reply: all(bed.style == "budget" for bed in reply.trip.beds),
        lambda reply: "adventure" in reply.trip.request.interests,
        lambda reply: reply.trip.cost.total.amount <= total * 4 / 5,
        lambda reply: reply.trip.cost.total.amount > total,
        lambda reply: reply.messages[-1].chart,
    )
    for message, holds in zip(SUGGESTED, effects, strict=True):
        assert holds(await chat(message)), message
        await chat("undo")


async def test_an_export_never_replaces_an_earlier_one(chat):
    files = [Path((await chat("export to my calendar")).messages[0].file) for _ in range(2)]
    assert files[0] != files[1] and all(file.read_text().startswith("BEGIN:VCALENDAR") for file in files)


async def test_a_trip_begins_over_several_messages(app):
    trip = (await talk(app, None, "I want a holiday")).trip
    assert trip.status == "asking"
    for message in ("I'm vegetarian", "I want to go to Italy", "Rome and Florence", "1500 USD", "trains, not flights"):
        trip = (await talk(app, trip.id, message)).trip
    request = trip.request
    assert {stay.town.name for stay in trip.stays} == {"Rome", "Florence"}
    assert (str(request.budget), request.diet, request.not_by) == ("1,500 USD", ("vegetarian",), ("flight",))


async def test_lasting_preferences_fill_only_what_a_new_request_leaves_unsaid(chat):
    await chat("Remember that I'm vegetarian")
    assert (await chat.app.plan("Florence, 3 May 2027, 1 day")).request.diet == ("vegetarian",)
    assert (await chat.app.plan("Florence, 3 May 2027, 1 day, halal")).request.diet == ("halal",)


async def test_a_long_conversation_keeps_one_state_and_what_was_stated(chat):
    await chat("I'm vegetarian", *["thanks"] * 50, "We have a child with us now")
    assert chat.trip.request.diet == ("vegetarian",)
    assert len(await said(chat.app, chat.trip.id)) == 52
    rows = chat.app.store.saver.conn.execute_fetchall
    assert list(await rows("SELECT count(*) FROM checkpoints WHERE checkpoint_ns = 'talk'")) == [(1,)]
    await chat.app.delete(chat.trip.id)
    assert list(await rows("SELECT count(*) FROM checkpoints")) == [(0,)]


def test_memory_is_a_buffer_and_a_bounded_summary():
    memory = Memory().with_messages([Message(speaker="traveller", text=f"message {n}") for n in range(100)])
    assert (len(memory.recent), len(memory.summary)) == (BUFFER_MESSAGES, SUMMARY_LINES)
    assert memory.summary[-1].endswith("message 89")


async def test_two_apps_lose_none_of_each_others_turns(chat):
    messages = [f"{number} euros in yen?" for number in range(10, 16)]
    async with opened_app() as other:
        apps = [chat.app, other] * 3
        await asyncio.gather(*(talk(app, chat.trip.id, text) for app, text in zip(apps, messages, strict=True)))
    assert sorted(await said(chat.app, chat.trip.id)) == messages


async def test_a_stopped_turn_owns_up_to_what_it_changed(chat):
    def listen(event):
        if isinstance(event, Saying) and "Removed" in event.text:
            turn.cancel()

    turn = asyncio.create_task(talk(chat.app, chat.trip.id, "Drop the Pantheon, then add a night", listen))
    with pytest.raises(asyncio.CancelledError):
        await turn
    last = (await conversation(chat.app, chat.trip.id)).messages[-1].text
    assert last.startswith("Removed Pantheon") and last.endswith("Stopped.")
    assert "EUR" in (await chat("total?")).reply


async def test_a_conversation_travels_as_plain_data(chat):
    assert await saved_conversation(chat.app, chat.trip.id) is None
    await chat("Compare rain in Lisbon and Rome by month")
    copy, data = await chat.app.duplicate(chat.trip.id), await saved_conversation(chat.app, chat.trip.id)
    await restore_conversation(chat.app, copy.id, json.loads(json.dumps(data)))
    assert await conversation(chat.app, copy.id) == await conversation(chat.app, chat.trip.id)
    with pytest.raises(Refusal, match="damaged"):
        await restore_conversation(chat.app, copy.id, {"messages": [{"speaker": "nobody"}]})


async def test_bad_messages_are_refused_and_odd_ones_get_the_list(chat):
    for message, cause in ((" ", "empty"), ("a" * (MAX_MESSAGE + 1), "limit")):
        with pytest.raises(Refusal, match=cause):
            await chat(message)
    assert "what I can do" in (await chat("Who won the cup?")).reply
    assert "cannot search" in (await chat("search the web for strikes in Rome")).reply


async def test_the_command_prints_json_and_exits_0_when_it_asks_back(chat):
    command = (sys.executable, "-m", "desktop", "chat", chat.trip.id, "move it to Friday", "--json")
    process = await asyncio.create_subprocess_exec(*command, stdout=asyncio.subprocess.PIPE)
    printed = json.loads((await process.communicate())[0])
    assert (process.returncode, printed["agent"], printed["trip"]["id"]) == (0, "itinerary", chat.trip.id)
    assert printed["reply"].endswith("?")
