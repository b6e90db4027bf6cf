"""Whole plans with a scripted model, in Quick mode and in Thorough."""

import asyncio
import json

import pytest

from planner.agents import advising, kit
from planner.trip.change import Remove
from tests.judge import faults
from tests.live import BARCELONA, online_app, section, shown
from tests.servers import HANG, ModelServer, Reply, Says, filling_in, prompt_of, schema_of
from tests.trips import sight_names, stops

WISHFUL = "Barcelona, 12-14 May 2025, we love jazz cellars and quiet gardens, blorptastic vibes please"
WITH_TOOLS = {"capabilities": ("completion", "tools")}


def asks_for(request):
    return set((schema_of(request) or {}).get("properties", ()))


def quick_model(request):
    if "sights" in asks_for(request):
        return {"sights": ["Lantern Museum", "Heron Park", "Weavers Tower"], "dishes": ["Xuixo"]}
    if "overview" in asks_for(request):
        return {"overview": "Enjoy your days in Barcelona. See the Zorblat Pagoda for 12 euros."}
    return filling_in()(request)


def agent(goal, tool, words="", pick=lambda found: found[-1:], extra=()):
    """Only the specialist with this goal searches, and it picks from what the tool returned."""

    def answer(request):
        messages = request.json["messages"]
        if not request.json.get("tools"):
            return quick_model(request)
        if goal in messages[0]["content"] and messages[-1]["role"] != "tool":
            return Says(tool_calls=[(tool, {"town": "Barcelona", "words": words})])
        picks = []
        if goal in messages[0]["content"]:
            found = pick(json.loads(messages[-1]["content"]))
            picks = [{"name": each["name"], "reason": "It suits you well. It costs 987 euros."} for each in found]
            picks += extra
        return Says(tool_calls=[("recommend", {"picks": picks})])

    return answer


def recommended(trip, name):
    return [card for card in section(trip, name).cards if card.group.startswith("Recommended")]


async def test_the_plan_comes_first_and_an_edit_during_the_prose_survives():
    with ModelServer(lambda request: HANG if "overview" in asks_for(request) else quick_model(request)) as model:
        async with online_app(model=model.choice(), online=False) as app:
            heard = []
            planning = asyncio.create_task(app.plan(WISHFUL, listen=heard.append))
            async with asyncio.timeout(30):
                while not any("overview" in asks_for(chat) for chat in model.chats):
                    await asyncio.sleep(0.02)
            early = await shown(heard[::-1], lambda trip: trip.days)
            gone = stops(early, "sight")[0]
            model.say(quick_model)
            await app.change(early.id, Remove(stop=gone.id))
            trip = await planning
    assert not early.prose.written_by and gone.name not in sight_names(trip)
    assert trip.prose.overview == "Enjoy your days in Barcelona."  # and not the invented pagoda


@pytest.mark.parametrize("mode", ["auto", "thorough"])
async def test_a_small_model_is_asked_three_times_at_most(mode):
    with ModelServer(quick_model, size="1.7B", **WITH_TOOLS) as model:
        async with online_app(model=model.choice(), mode=mode) as app:
            trip = await app.plan(WISHFUL.replace("Barcelona, 12-14", "Barcelona, Girona, Lleida and Reus, 12-18"))
    assert len(model.chats) == 3 and trip.prose.written_by
    assert any("Quick mode" in warning for warning in trip.warnings) == (mode == "thorough")


async def test_a_town_with_no_guide_gets_unverified_suggestions():
    with ModelServer(quick_model) as model:
        async with online_app(model=model.choice()) as app:
            trip = await app.plan("Girona, 12-13 May 2025")
    sights = stops(trip, "sight")
    assert "Lantern Museum" in sight_names(trip) and faults(trip.model_dump(mode="json")) == []
    assert all(stop.source.kind == "model" and stop.lat is None and not stop.place.price for stop in sights)


@pytest.mark.parametrize("provider", ["ollama", "compatible"])
async def test_an_agent_searches_and_its_picks_are_checked_and_ranked_higher(provider):
    invented = [{"name": "Zorblat Pagoda", "reason": "It is very calm."}]
    with ModelServer(
        agent("sights", "search_guide", "gardens", extra=invented), name="mistral-24b", **WITH_TOOLS
    ) as model:
        async with online_app(model=model.choice(provider), online=False) as app:
            heard = []
            trip = await app.plan("Barcelona, 12-14 May 2025", listen=heard.append)
            calls = [call for run in await app.runs(trip.id) for span in run.spans for call in span.calls]
    real, unverified = recommended(trip, "activities")
    first = await shown(heard, lambda trip: trip.days)
    before, after = ({p.place.name: p for p in each.parts.activities.picks}[real.title] for each in (first, trip))
    assert real.text == "It suits you well." and real.source.kind == "guide"
    assert after.score > before.score and "It suits you well." in after.why
    assert unverified.source.kind == "model" and "Zorblat Pagoda" not in sight_names(trip)
    assert any(getattr(each, "detail", "") == "Search guide: gardens" for each in heard)
    assert [call.prompt for call in calls if call.kind == "tool"] == ["gardens"]
    assert trip.warnings == () and faults(trip.model_dump(mode="json")) == []


async def test_agents_choose_among_live_results_and_never_invent_a_flight():
    scripts = {
        "journey": agent(
            "journey",
            "list_journeys",
            pick=lambda found: [each for each in found if each["name"].endswith("VY 7821")],
            extra=[{"name": "Zorblat Air ZZ 1", "reason": "It is the best."}],
        ),
        "sleep": agent("sleep", "search_hotels", "quiet"),
        "to eat": agent("to eat", "search_restaurants", "coffee"),
        "events": agent("events", "search_events", "golf"),
        "passes": agent("passes", "list_tickets"),
        "entry": agent("entry", "search_entry_rules"),
    }

    def answer(request):
        instructions = request.json["messages"][0]["content"]
        rest = agent("advice", "search_web", "tips")
        return next((script for goal, script in scripts.items() if goal in instructions), rest)(request)

    with ModelServer(answer, **WITH_TOOLS) as model:
        async with online_app(model=model.choice(), mode="thorough") as app:
            trip = await app.plan(BARCELONA)
    assert trip.hops[0].options[0].number == "VY 7821" and len(recommended(trip, "flights")) == 1
    assert trip.beds[0].place.name == recommended(trip, "hotels")[0].title
    assert trip.parts.restaurants.stays[0].places[0].name == recommended(trip, "restaurants")[0].title
    assert all(recommended(trip, name) for name in ("events", "transport", "visa", "info"))
    assert trip.warnings == () and faults(trip.model_dump(mode="json")) == []


async def test_agents_work_at_once_and_their_steps_are_bounded():
    def endless(request):
        nonsense = [("search_guide", {"words": ["a", 1]}), ("delete_trip", {})]
        return Says(tool_calls=nonsense, delay=0.2) if request.json.get("tools") else quick_model(request)

    with ModelServer(endless, **WITH_TOOLS) as model:
        async with online_app(model=model.choice(), mode="thorough", online=False) as app:
            trip = await app.plan("Barcelona, 12-13 May 2025")
    assert sum("choose the sights" in prompt_of(chat) for chat in model.chats) == advising.MOST_STEPS
    assert model.most_at_once >= 3 and trip.warnings == () and not recommended(trip, "activities")


@pytest.mark.parametrize("case", ["slow", "no tools", "free", "quick"])
async def test_quick_mode_is_chosen_for_a_model_that_is(case, monkeypatch):
    monkeypatch.setattr(kit, "TRIAL_SECONDS", 0.3 if case == "slow" else 10)
    monkeypatch.setenv("OPENROUTER_API_KEY", "sk-or-stand-in")

    def answer(request):
        return HANG if case == "slow" and "numbers" in asks_for(request) else quick_model(request)

    with ModelServer(answer, name="stand-in:free", **({} if case == "no tools" else WITH_TOOLS)) as model:
        entry = {
            "id": model.name,
            "supported_parameters": ["tools", "structured_outputs"],
            "pricing": {"prompt": "0", "completion": "0"},
        }
        model.on("/v1/models", Reply({"data": [entry]}))
        choice = model.choice("openrouter" if case == "free" else "ollama")
        async with online_app(model=choice, mode="quick" if case == "quick" else "auto", online=False) as app:
            trip = await app.plan("1 day in Barcelona")
    assert not any(chat.json.get("tools") for chat in model.chats)
    assert trip.prose.written_by and trip.warnings == ()
