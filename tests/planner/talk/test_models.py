import pytest

from planner.talk.calling import MOST_ROUNDS
from planner.trip.conversation import Saying
from tests.servers import FAULTS, ModelServer, Says, prompt_of, schema_of
from tests.trips import sight_names


@pytest.fixture
def using(chat, monkeypatch):
    monkeypatch.setenv("OPENROUTER_API_KEY", "sk-or-stand-in")
    servers = []

    def use(*answers, provider="ollama", **options):
        servers.append(ModelServer(*answers, **{"capabilities": ("completion", "tools")} | options))
        chat.app.preferences = chat.app.preferences.but(model=servers[-1].choice(provider))
        return servers[-1]

    yield use
    for server in servers:
        server.close()


def calls(name, **arguments):
    return Says(tool_calls=((name, arguments),))


@pytest.mark.parametrize("provider", ["ollama", "openrouter"])
async def test_a_capable_model_hands_on_and_changes_what_code_could_not_read(chat, using, provider):
    using(calls("transfer_to_itinerary"), calls("remove_stop", place="Pantheon"), "All done!", provider=provider)
    reply = await chat("The Pantheon leaves us utterly cold and always has")
    assert "Pantheon" not in sight_names(chat.trip)
    assert (reply.agent, reply.messages[-1].handed_by, reply.reply) == ("itinerary", "guide", chat.trip.last_change)


async def test_its_words_stream_without_invented_figures_or_deeds(chat, using):
    using(calls("weather"), "Take a light coat. It will be 987 degrees. I have booked you a taxi. Enjoy it.")
    reply = await chat("What weather did you find there?")
    assert [event.text for event in chat.events if isinstance(event, Saying)][1:] == [
        "\nTake a light coat.",
        " Enjoy it.",
    ]
    assert "°C" in reply.reply and "not verified" in reply.reply


async def test_a_failed_change_is_not_reported_as_done(chat, using):
    using(calls("move_stop", place="Uffizi", day="Monday"), "The Uffizi is on Monday, as you wished.")
    reply = await chat("Move the Uffizi to Monday")
    assert reply.reply.startswith("Not done.") and "wished" not in reply.reply and chat.is_unchanged


@pytest.mark.parametrize(
    ("message", "answers"),
    [
        ("Is the Pantheon worth it?", [calls("remove_stop", place="Pantheon")]),
        ("The Uffizi leaves us utterly cold and always has", [calls("remove_stop", place="Pantheon")]),
        (
            "The Pantheon leaves us utterly cold and always has",
            [calls("about_place", place="Pantheon"), calls("remove_stop", place="Pantheon")],
        ),
    ],
    ids=["a question", "not the traveller's words", "after reading a guide"],
)
async def test_a_change_that_the_traveller_may_not_have_asked_for_is_only_offered(chat, using, message, answers):
    using(*answers, "")
    assert (await chat(message)).reply.count("Shall I remove Pantheon?") == 1 and chat.is_unchanged
    await chat("yes")
    assert "Pantheon" not in sight_names(chat.trip)


async def test_prose_from_a_guide_stays_out_of_later_prompts(chat, using):
    about = (await chat("Tell me about the Pantheon")).messages[0].text.splitlines()
    server = using("")
    await chat("How much is food?")
    assert about[0] in prompt_of(server.chats[0]) and about[1] not in prompt_of(server.chats[0])


async def test_endless_hand_offs_end_in_a_plain_answer(chat, using):
    server = using(*[calls("transfer_to_hotel"), calls("transfer_to_flight")] * 20)
    assert "too many steps" in (await chat("Surprise me")).reply
    assert len(server.chats) == MOST_ROUNDS


async def test_a_model_cannot_supply_the_numbers_of_a_chart(chat, using):
    using(calls("draw_chart", values="1, 2, 3"), calls("draw_chart"), "")
    assert not any(message.chart for message in (await chat("Surprise me")).messages)


@pytest.mark.parametrize("answer", [FAULTS["401"], "Done!", calls("no_such_tool")], ids=["fails", "talks", "invents"])
async def test_code_stands_in_for_a_model_that_does_not_do_the_job(chat, using, answer):
    using(answer)
    reply = await chat("Drop the Pantheon")
    assert "Pantheon" not in sight_names(chat.trip) and reply.reply.startswith(chat.trip.last_change)


async def test_a_small_model_is_asked_only_what_code_cannot_read_and_only_offers(chat, using):
    server = using({"topic": "remove place"}, size="1.7B")
    await chat("How much is food?")
    assert not server.chats
    assert "Shall I remove Pantheon?" in (await chat("The Pantheon leaves us utterly bored and always has")).reply
    assert chat.is_unchanged
    await chat("Who won the cup?")
    assert "remove place" not in schema_of(server.chats[-1])["properties"]["topic"]["enum"]
