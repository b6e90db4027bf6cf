import asyncio
import base64
import hashlib
from urllib.parse import parse_qsl, urlsplit

import httpx
import pytest

from planner.services.keys import forget_key, get_key
from planner.services.models import ollama
from planner.services.models.catalogue import find_ollama, list_models, pull_model, try_model, warm_up
from planner.services.models.errors import BadKey, ModelError
from planner.services.models.profiles import is_small
from planner.services.models.sign_in import sign_in
from tests.servers import Reply, refused_address, sample


async def test_ollama_models_come_with_size_and_abilities(stand_in):
    stand_in.on("/api/tags", sample("ollama/tags.json"))
    models = {model.name: model for model in await list_models(stand_in.choice())}
    qwen = models["qwen3.5:4b"]
    assert qwen.size == 3389983735 and qwen.local and qwen.abilities.tools and qwen.abilities.thinking
    assert not models["gemma3:4b"].abilities.tools


async def test_an_older_ollama_is_asked_about_each_local_model(stand_in):
    stand_in.on("/api/tags", Reply({"models": [{"name": name} for name in ("chat", "embed", "big:cloud")]}))
    can = {"chat": ["completion", "tools"], "embed": ["embedding"]}
    stand_in.on("/api/show", lambda request: Reply({"capabilities": can[request.json["model"]]}))
    models = await list_models(stand_in.choice())
    assert [(m.name, m.local, m.abilities.tools) for m in models] == [("big:cloud", False, False), ("chat", True, True)]


async def test_openrouter_models_come_with_prices(stand_in):
    free = {"id": "a/b", "pricing": {"prompt": "0", "completion": "0"}}
    stand_in.on("/v1/models", sample("openrouter/models.json"), Reply({"data": [free]}))
    claude = (await list_models(stand_in.choice("openrouter")))[0]
    assert (claude.prompt_price, claude.generated_price, claude.free, claude.local) == (3, 15, False, False)
    [model] = await list_models(stand_in.choice("openrouter"))
    assert model.free and model.abilities.free_quota


def test_smallness_is_read_from_the_size_or_the_name():
    assert is_small("x", "360M") and is_small("llama3.2:3b") and is_small("smollm2")
    assert not (is_small("qwen3.5:4b", "4.7B") or is_small("qwen3-30b-a3b") or is_small("openai/gpt-4o"))


async def test_each_state_of_ollama_is_found(stand_in, monkeypatch):
    assert (await find_ollama()).state == "ready"
    stand_in.on("/api/tags", Reply({"models": []}))
    assert (await find_ollama()).state == "no model"
    monkeypatch.setenv("OLLAMA_HOST", refused_address())
    for installed, state in ((True, "not running"), (False, "not installed")):
        monkeypatch.setattr(ollama, "is_installed", lambda installed=installed: installed)
        status = await find_ollama()
        assert status.state == state and status.address in status.message


async def test_the_test_button_says_where_prompts_go(stand_in):
    assert "stays on your own" in await try_model(stand_in.choice(), offline=True)
    assert "not local" in await try_model(stand_in.choice("openrouter"), offline=False)


async def test_warming_up_loads_with_the_context_that_calls_use(stand_in):
    await warm_up(stand_in.choice().but(address=refused_address()))
    await warm_up(stand_in.choice())
    await try_model(stand_in.choice(), offline=True)
    load, call = (request.json for request in stand_in.requests_to("/api/chat"))
    assert load["messages"] == [] and load["options"]["num_ctx"] == call["options"]["num_ctx"]


async def test_a_download_reports_progress(stand_in):
    stand_in.on("/api/pull", sample("ollama/pull.ndjson"))
    steps = [step async for step in pull_model(stand_in.choice(), "new")]
    assert (steps[1].completed, steps[1].total) == (241970, 2142590208)
    assert steps[-1].completed == steps[-1].total and stand_in.requests[0].json == {"model": "new"}


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ({"error": "pull model manifest: file does not exist"}, "Check the name"),
        ({"error": "no space left on device"}, "no space left"),
        ({"status": "pulling manifest"}, "resume"),
    ],
)
async def test_a_failed_download_is_never_taken_for_done(stand_in, line, words):
    stand_in.on("/api/pull", Reply(line))
    with pytest.raises(ModelError, match=words):
        [step async for step in pull_model(stand_in.choice(), "new")]


async def signed_in(answer):
    opened = asyncio.Queue()
    task = asyncio.create_task(sign_in(opened.put_nowait))
    query = dict(parse_qsl(urlsplit(await opened.get()).query))
    callback = query["callback_url"].replace("localhost", "127.0.0.1")
    async with httpx.AsyncClient(trust_env=False) as browser:
        assert (await browser.get(callback.rpartition("/")[0], params={"code": "stray"})).status_code == 404
        await browser.get(callback, params=answer)
    await task
    return query


async def test_signing_in_trades_the_code_for_a_key(stand_in, monkeypatch):
    monkeypatch.delenv("OPENROUTER_API_KEY")
    stand_in.on("/v1/auth/keys", Reply({"key": "sk-or-granted"}))
    query = await signed_in({"code": "good"})
    key = get_key("openrouter")
    forget_key("openrouter")
    grant = stand_in.requests[0].json
    digest = hashlib.sha256(grant["code_verifier"].encode()).digest()
    assert base64.urlsafe_b64decode(query["code_challenge"] + "=") == digest
    assert (grant["code"], key) == ("good", "sk-or-granted")


@pytest.mark.parametrize(("answer", "words"), [({"code": "old"}, "expired"), ({"error": "denied"}, "declined")])
async def test_a_failed_sign_in_says_why(stand_in, answer, words):
    stand_in.on("/v1/auth/keys", Reply({"error": {"code": 403}}, 403))
    with pytest.raises(BadKey, match=words):
        await signed_in(answer)
