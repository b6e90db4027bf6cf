import asyncio
import subprocess
import sys
import traceback
from contextlib import aclosing
from decimal import Decimal

import pytest
from pydantic import BaseModel

from planner.services.models import errors, ollama
from planner.services.models.addresses import address_of
from planner.services.models.answers import estimate_tokens
from planner.services.models.chat import choose_model, open_model
from planner.services.trace import recording, telling
from planner.trip.errors import Refusal
from planner.trip.preferences import ModelChoice
from tests.servers import FAULTS, HANG, ModelServer, Reply, Says, prompt_of, refused_address, sample, schema_of

PROVIDERS = ("ollama", "openrouter", "compatible")


class Ready(BaseModel):
    ready: bool
    notes: list[str] = []


class Person(BaseModel):
    age: int


async def ask(choice, schema=Ready, prompt="Ready?", offline=False, fallback=None):
    async with aclosing(open_model(choice, offline=offline, fallback=fallback)) as model:
        return await model.ask(schema, "Answer.", prompt, max_tokens=50)


def test_a_model_is_chosen_by_provider_and_name():
    assert open_model(choose_model("none"), offline=True) is None
    assert choose_model("Ollama: qwen3.5:4b") == ModelChoice(provider="ollama", name="qwen3.5:4b")
    for spec in ("", "ollama", "ollama:", "gpt-4o", "none:x"):
        with pytest.raises(Refusal, match="ollama:NAME"):
            choose_model(spec)


@pytest.mark.parametrize(
    ("host", "address"),
    [
        ("", "http://127.0.0.1:11434"),
        ("0.0.0.0", "http://127.0.0.1:11434"),
        (":8080", "http://127.0.0.1:8080"),
        ("::", "http://[::1]:11434"),
        (" study-pc ", "http://study-pc:11434"),
        ("http://0.0.0.0:9/v1/", "http://127.0.0.1:9"),
        ("https://models.example/ollama", "https://models.example/ollama"),
    ],
)
def test_ollama_host_is_read_as_people_set_it(monkeypatch, host, address):
    monkeypatch.setenv("OLLAMA_HOST", host)
    assert address_of(ModelChoice(provider="ollama")) == address


@pytest.mark.parametrize("address", ["host:port", "ftp://host", "my pc"])
def test_a_bad_address_is_named(address):
    with pytest.raises(errors.ModelError, match=address):
        address_of(ModelChoice(provider="ollama", address=address))


def test_opening_a_model_imports_no_client():
    code = (
        "import sys; from planner.services.models.chat import *; open_model(choose_model('ollama:x'), offline=True);"
        "sys.exit(any(name in sys.modules for name in ('langchain_core', 'openai', 'ollama', 'keyring')))"
    )
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize("provider", PROVIDERS)
async def test_an_answer_is_constrained_recorded_and_fetched_past_any_proxy(stand_in, server, monkeypatch, provider):
    for name in ("HTTP_PROXY", "http_proxy", "ALL_PROXY", "OPENAI_PROXY"):
        monkeypatch.setenv(name, server.url)
    with recording() as calls:
        assert await ask(stand_in.choice(provider)) == Ready(ready=True)
    [chat], [call] = stand_in.chats, calls
    assert schema_of(chat)["required"] == ["ready", "notes"] and not server.requests
    assert (chat.json.get("max_tokens") or chat.json["options"]["num_predict"]) == 50
    assert (call.kind, call.prompt_tokens, call.generated_tokens) == ("model", 30, 10)
    assert call.cost == (None if provider == "ollama" else Decimal("0.002"))


@pytest.mark.parametrize(
    ("provider", "reply", "age"),
    [("ollama", "ollama/chat_structured.json", 22), ("openrouter", "openrouter/chat_structured.json", 30)],
)
async def test_recorded_answers_are_read(stand_in, provider, reply, age):
    body = sample(reply).content
    stand_in.say(Reply(body.replace(b"\n", b"") if provider == "ollama" else body))  # a stream has one object a line
    assert (await ask(stand_in.choice(provider), Person)).age == age


@pytest.mark.parametrize("provider", PROVIDERS[:2])
@pytest.mark.parametrize("fault", [*FAULTS, "refused"])
async def test_every_fault_is_a_sentence_with_the_address(stand_in, monkeypatch, provider, fault):
    choice = stand_in.choice(provider)
    if fault == "refused":
        choice = choice.but(address=refused_address())
    else:
        stand_in.say(FAULTS[fault])
    if fault == "hanging":
        monkeypatch.setenv("WAYBOOK_MODEL_SECONDS", "0.2")
    with pytest.raises(errors.ModelError, match=choice.address):
        await ask(choice)
    assert len(stand_in.chats) <= 3


@pytest.mark.parametrize(
    ("provider", "reply", "kind", "calls"),
    [
        ("openrouter", ("openrouter/error_401.json", 401), errors.BadKey, 1),
        ("openrouter", ("openrouter/error_402.json", 402), errors.NoCredit, 1),
        ("openrouter", ("openrouter/error_429_upstream.json", 429), errors.ModelError, 3),
        ("openrouter", ("openrouter/error_in_200_choice.json", 200), errors.ModelError, 3),
        ("openrouter", ("openrouter/error_400_context.json", 400), errors.Rejected, 2),
        ("openrouter", Reply({"error": {"code": 402, "message": "Pay"}}), errors.NoCredit, 1),
        ("openrouter", Reply({"error": {"message": "Exceeded: free-models-per-day"}}, 429), errors.DailyLimit, 1),
        ("openrouter", Reply({"error": {"message": "It is unavailable for free"}}, 404), errors.Withdrawn, 1),
        ("ollama", Reply({"error": "model requires more system memory (9 GiB)"}, 500), errors.NotEnoughMemory, 1),
        ("ollama", Reply({"error": "model 'stand-in' not found"}, 404), errors.MissingModel, 1),
        ("ollama", Reply({"error": "it failed while running"}), errors.ModelError, 3),
    ],
)
async def test_causes_are_told_apart_and_only_passing_ones_retried(stand_in, provider, reply, kind, calls):
    stand_in.say(reply if isinstance(reply, Reply) else sample(*reply))
    with pytest.raises(errors.ModelError) as caught:
        await ask(stand_in.choice(provider))
    assert (type(caught.value), len(stand_in.chats)) == (kind, calls)


@pytest.mark.parametrize(("installed", "words"), [(True, "not running"), (False, "ollama.com/download")])
async def test_not_installed_is_not_the_same_as_not_running(monkeypatch, installed, words):
    monkeypatch.setattr(ollama, "is_installed", lambda: installed)
    with pytest.raises(errors.Unreachable, match=words):
        await ask(ModelChoice(provider="ollama", name="x", address=refused_address()))


@pytest.mark.parametrize("opening", ["<think>", ""])
async def test_thinking_is_switched_off_and_dropped(stand_in, opening):
    stand_in.say(opening + 'Perhaps {"ready": false}?</think>Sure:\n```json\n{"ready": true}\n```')
    with recording() as calls:
        assert (await ask(stand_in.choice())).ready
    assert stand_in.chats[0].json["think"] is False and "Perhaps" not in calls[0].reply


async def test_an_ignored_schema_is_spelt_out_once(stand_in):
    stand_in.say("I am ready!")
    with pytest.raises(errors.UnusableAnswer):
        await ask(stand_in.choice())
    assert ['"properties"' in prompt_of(chat) for chat in stand_in.chats] == [False, True]


@pytest.mark.parametrize(("version", "spelt_out"), [("0.24.0", True), ("0.31.2", False)])
async def test_a_known_quirk_is_met_before_it_costs_a_call(version, spelt_out):
    with ModelServer({"ready": True}, name="qwen3.5:4b").on("/api/version", Reply({"version": version})) as server:
        await ask(server.choice())
        assert ('"properties"' in prompt_of(server.chats[0])) == spelt_out


async def test_a_refused_schema_moves_into_the_prompt(stand_in):
    stand_in.say(lambda request: Reply({"error": "no response_format"}, 400) if schema_of(request) else {"ready": True})
    assert (await ask(stand_in.choice("compatible"))).ready


@pytest.mark.parametrize("provider", PROVIDERS[:2])
async def test_an_answer_cut_short_keeps_what_was_complete(stand_in, provider):
    stand_in.say(Says('{"ready": true, "notes": ["whole", "hal', ending="length"))
    assert (await ask(stand_in.choice(provider))).notes == ["whole"]


async def test_a_long_prompt_loses_its_end_and_says_so(stand_in):
    told = []
    with telling(told.append):
        await ask(stand_in.choice(), prompt="東京 " * 9000)
    [chat] = stand_in.chats
    assert prompt_of(chat).startswith("Answer.") and "room" in told[0]
    assert estimate_tokens(prompt_of(chat)) + 50 < chat.json["options"]["num_ctx"]


async def test_offline_forbids_all_that_is_not_local(stand_in):
    online = (
        stand_in.choice("openrouter"),
        stand_in.choice().but(name="gpt-oss:120b-cloud"),
        ModelChoice(provider="compatible", name="x", address="https://models.invalid/v1"),
    )
    for choice in online:
        with pytest.raises(errors.Forbidden):
            open_model(choice, offline=True)
    assert not stand_in.requests
    stand_in.on("/api/tags", Reply({"models": [{"name": "stand-in:latest", "remote_host": "https://cloud.invalid"}]}))
    with pytest.raises(errors.Forbidden, match="cloud"):
        await ask(stand_in.choice(), offline=True, fallback=online[0])
    assert [request.path for request in stand_in.requests] == ["/api/tags"]


async def test_a_key_goes_only_to_its_own_server(stand_in, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-another-program")
    with ModelServer({"ready": True}) as other:
        for provider in PROVIDERS:
            await ask(other.choice(provider))
        assert other.chats and "sk-" not in repr(other.requests)
    await ask(choose_model("openrouter:stand-in"))
    assert stand_in.chats[0].headers["authorization"] == "Bearer sk-or-stand-in"


async def test_an_echoed_key_reaches_no_error_or_trace(stand_in):
    stand_in.say(lambda request: Reply({"error": f"Cannot serve {request.headers['authorization']}"}, 500))
    told = []
    with recording() as calls, telling(told.append), pytest.raises(errors.ModelError, match="Cannot serve") as caught:
        await ask(stand_in.choice("openrouter"))
    assert "sk-or" not in repr((calls, told, traceback.format_exception(caught.value)))


async def test_openrouter_is_sent_only_what_the_model_takes_and_asked_for_privacy(stand_in):
    stand_in.on("/v1/models", sample("openrouter/models.json"))
    for stand_in.name in ("openai/gpt-4o", "anthropic/claude-sonnet-4"):
        await ask(stand_in.choice("openrouter"))
    with_schema, without = (chat.json for chat in stand_in.chats)
    assert with_schema["provider"] == {"data_collection": "deny", "require_parameters": True}
    assert "reasoning" not in with_schema and "models" not in with_schema
    assert "response_format" not in without and '"properties"' in prompt_of(stand_in.chats[1])
    assert without["reasoning"] == {"effort": "none"}


async def test_the_second_model_takes_over_and_a_hung_one_is_waited_for_once(stand_in, monkeypatch):
    await ask(stand_in.choice())  # so that importing the client is not part of the wait
    monkeypatch.setenv("WAYBOOK_MODEL_SECONDS", "1")
    told = []
    with ModelServer(HANG, name="hung") as first, telling(told.append):
        async with aclosing(open_model(first.choice(), offline=True, fallback=stand_in.choice())) as model:
            for _ in range(2):
                assert (await model.ask(Ready, "Answer.", "Ready?", max_tokens=9)).ready
        assert (model.name, len(first.chats)) == ("stand-in", 1) and "Asking stand-in instead" in told[0]


async def test_a_model_that_is_still_writing_gets_overtime(stand_in, monkeypatch):
    await ask(stand_in.choice())
    monkeypatch.setenv("WAYBOOK_MODEL_SECONDS", "1.5")
    stand_in.say(Says({"ready": True, "notes": ["a" * 90]}, drip=0.2))
    assert (await ask(stand_in.choice())).ready


async def test_stopping_is_not_turned_into_an_error(stand_in):
    stand_in.say(HANG)
    with recording() as calls:
        task = asyncio.create_task(ask(stand_in.choice()))
    while not stand_in.chats:
        await asyncio.sleep(0.01)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert calls[0].error == "Stopped."


@pytest.mark.parametrize("provider", PROVIDERS[:2])
async def test_the_chat_model_calls_tools_and_streams(stand_in, provider):
    stand_in.say(Says(tool_calls=[("Person", {"age": 3})]), "A reply long enough for several pieces.")
    async with aclosing(open_model(stand_in.choice(provider), offline=False)) as model:
        chat = await model.chat_model()
        assert (await chat.bind_tools([Person]).ainvoke("Who?")).tool_calls[0]["args"] == {"age": 3}
        pieces = [piece.text async for piece in chat.astream("Go on")]
    assert len(pieces) > 2 and "".join(pieces) == "A reply long enough for several pieces."


async def test_an_error_in_mid_stream_is_explained(stand_in):
    stand_in.say(sample("openrouter/stream_error_in_200.sse"))
    async with aclosing(open_model(stand_in.choice("openrouter"), offline=False)) as model:
        with pytest.raises(Exception, match="Token limit") as caught:
            [piece async for piece in (await model.chat_model()).astream("Hello")]
        assert all(words in str(model.explain(caught.value)) for words in (stand_in.url, "Token limit reached"))
