"""What live sources do to a plan."""

import asyncio
from datetime import date, time
from decimal import Decimal

import pytest

from planner.agents import errands
from planner.trip.change import ChooseJourney, Pin, Remove, Revise
from planner.trip.errors import Refusal
from planner.trip.request import Form
from planner.trip.trip import Trip
from tests.judge import faults
from tests.live import BARCELONA, KEYS, online_app, recorded, section, serpapi, shown, wikivoyage
from tests.servers import FAULTS, HANG, Reply, sample
from tests.trips import sight_names, stops

GIRONA = """{{geo|41.984|2.824}} {{isPartOf|Catalonia}} {{usablecity}}
'''Girona''' is a walled town.
==See==
* {{see|name=Lantern Museum|lat=41.985|long=2.825|hours=Daily 10:00-18:00|content=Old lanterns.}}
* {{see|name=Weavers' Tower|lat=41.987|long=2.826|hours=Daily 09:00-19:00|content=A tower with a view.}}
* {{see|name=Heron Park|lat=41.982|long=2.822|content=A park by the river.}}
"""


def flown_live(trip):
    return bool(trip.hops) and trip.hops[0].options[0].number != ""


async def test_live_results_enter_the_days_and_the_budget(app, services):
    asked_by_then = []
    trip = await app.plan(
        BARCELONA, listen=lambda t: isinstance(t, Trip) and t.days and asked_by_then.append(services.asked)
    )
    assert asked_by_then[0] == {}
    assert trip.warnings == () and faults(trip.model_dump(mode="json")) == []

    out, home = (hop.options[0] for hop in trip.hops)
    assert (out.number, out.arrive.time(), out.source.kind) == ("VY 7825", time(21, 30), "live")
    assert out.source.as_of == date.today() and home.number == "VY 78250"
    assert [stop.end for stop in trip.days[0].stops if stop.kind == "journey"] == [out.arrive]
    assert not [stop for stop in trip.days[0].stops if stop.kind == "sight"]
    assert out.fare.low.amount + home.fare.low.amount == 199  # the return fare, paid once

    lines = {line.category: line.amount for line in trip.cost.lines}
    bed = trip.beds[0]
    assert lines["getting there"] == 199
    assert bed.price_source.kind == "live" and bed.place.photo
    assert lines["beds"] == round(trip.rates.convert(bed.nightly.low, "GBP").amount * 2)

    cafe = next(place for place in trip.parts.restaurants.stays[0].places if "LIGHTHOUSE" in place.name)
    assert (cafe.hours, cafe.rating) == ("Mo-Su 04:30-24:00", 4.9)
    assert all(len(day.parts) == 3 and "OpenWeather" in day.source.name for day in trip.parts.info.weather)
    assert trip.rates.source.kind == "live"
    assert any("From the web" in card.title for card in section(trip, "visa").cards)


async def test_a_forecast_marks_wet_days_and_past_years_stand_in_beyond_it(app, monkeypatch):
    monkeypatch.delenv("OPENWEATHERMAP_API_KEY")
    near = await app.plan("Barcelona, 4-6 May 2025")
    wet = near.parts.info.weather[1]
    assert (wet.high, wet.rain_chance, wet.source.kind) == (4, 0.69, "live")
    state = await (await app.store.thread(near.id)).load()
    assert wet.date in state.arrangement().brief(state.beds, state.thrift).wet_days
    far = await app.plan("Barcelona, 4-5 October 2025")
    assert all(day.source.kind == "typical" and "Open-Meteo" in day.source.name for day in far.parts.info.weather)


async def test_with_no_flights_back_the_return_fare_is_still_paid_once(app, services):
    empty = sample("serpapi/empty_200.json")
    services["SerpApi"].on("*", lambda request: empty if "departure_token" in request.query else serpapi(request))
    trip = await app.plan(BARCELONA)
    assert [hop.options[0].source.kind for hop in trip.hops] == ["live", "estimate"]
    assert trip.cost.lines[0].amount == 199 and trip.warnings == ()


async def test_a_tour_that_ends_elsewhere_is_flown_one_way_and_a_train_is_not_searched_for(app, services):
    trip = await app.plan("Barcelona, then Madrid, 4-8 May 2025, from London, 2 adults")
    out, between, home = (hop.options[0] for hop in trip.hops)
    assert (out.source.kind, out.fare.low.amount, between.mode) == ("live", 199, "train")
    assert home.source.kind == "estimate"  # the stand-in's flights are not from Madrid
    searches = [each.query for each in services["SerpApi"].requests if each.query["engine"] == "google_flights"]
    assert [query["type"] for query in searches] == ["2", "2"] and faults(trip.model_dump(mode="json")) == []


async def test_flights_that_leave_no_time_for_the_town_are_not_offered(app):
    trip = await app.plan("Barcelona, 4-4 May 2025, from London, 2 adults")
    assert len(trip.request.dates) == 1 and not any(way.number for way in trip.hops[0].options)
    assert stops(trip, "sight") and faults(trip.model_dump(mode="json")) == []


async def test_an_event_can_be_put_in_the_plan(app):
    trip = await app.plan(BARCELONA)
    card = next(card for card in section(trip, "events").cards if card.choose)
    after = await app.change(trip.id, card.choose)
    [event] = stops(after, "event")
    assert (event.name, event.start.time(), event.price.amount) == (card.title, time(20, 30), 80)
    assert any(card.title in job for job in after.to_do)
    assert faults(after.model_dump(mode="json")) == []


async def test_replanning_spends_no_quota_and_offline_it_is_all_still_there(app, services):
    trip = await app.plan(BARCELONA)
    asked = services.asked
    await app.change(trip.id, Revise(form=Form(budget="5000 GBP", pace="relaxed")))
    await app.plan(BARCELONA)
    async with online_app(offline=True) as offline:
        saved = await offline.plan(BARCELONA)
    assert services.asked == asked
    flight = saved.hops[0].options[0]
    assert (flight.number, flight.source.kind) == ("VY 7825", "saved") and "saved" in flight.source.label
    assert saved.beds[0].price_source.kind == "saved" and saved.warnings == ()


async def test_refresh_asks_again_says_what_changed_and_can_be_undone(app, services):
    trip = await app.plan(BARCELONA)
    services["SerpApi"].on("*", lambda request: Reply(serpapi(request).content.replace(b": 199", b": 149")))
    refreshed = await app.retry(trip.id)
    assert refreshed.cost.lines[0].amount == 149
    assert "99.50 GBP, and is now VY 7825 at 18:20 for 74.50 GBP" in refreshed.last_change
    assert len(services["Frankfurter"].requests) == 2
    assert (await app.undo(trip.id)).cost == trip.cost
    assert (await app.redo(trip.id)).cost == refreshed.cost

    services["SerpApi"].on("*", FAULTS["500"])
    again = await app.retry(trip.id)
    assert again.hops[0].options[0].source.kind == "saved" and "Nothing" in again.last_change
    assert any("SerpApi" in warning and "saved on" in warning for warning in again.warnings)


async def test_a_trip_keeps_its_rates_until_it_is_refreshed(services):
    async with online_app(online=False) as app:
        trip = await app.plan("Barcelona, 4-5 May 2025")
        app.save_preferences(app.preferences.but(online=True))
        assert (await app.change(trip.id, Revise(form=Form(adults="3")))).rates == trip.rates
        rates = (await app.retry(trip.id)).rates
    usual = {row["quote"]: Decimal(str(row["rate"])) for row in recorded("frankfurter/v2_rates.json")}
    assert rates.per_dollar["GBP"] == usual["GBP"] / usual["USD"]


async def test_a_retry_shows_on_the_card_and_the_web_stands_in_for_restaurants(app, services):
    services["SerpApi"].on("*", FAULTS["500"])
    heard = []
    trip = await app.plan("Barcelona, 4-5 May 2025", listen=heard.append)
    card = [each for each in heard if getattr(each, "step", "") == "restaurants"]
    assert any("try 2 of 3" in each.detail for each in card) and card[-1].state == "fell back"
    assert any("Tavily" in card.source.name for card in section(trip, "restaurants").cards)


async def test_a_hanging_service_holds_back_no_other_and_a_late_result_undoes_no_edit(app, services, monkeypatch):
    monkeypatch.setattr(errands, "GRACE_SECONDS", 0.2)
    services["SerpApi"].on("*", HANG)
    heard = []
    planning = asyncio.create_task(app.plan(BARCELONA, listen=heard.append))
    early = await shown(heard, lambda trip: trip.days and any(event.place for event in trip.parts.events.events))
    assert not planning.done() and not flown_live(early)

    services.replay()
    gone, estimate = stops(early, "sight")[-1], early.hops[1].options[0]
    await app.change(early.id, Remove(stop=gone.id), ChooseJourney(journey=estimate.id))
    trip = await planning
    assert flown_live(trip) and trip.status == "ready"
    assert gone.name not in sight_names(trip) and trip.hops[1].options[0].id == estimate.id


async def test_a_real_flight_that_would_undo_a_pin_is_offered_but_not_taken(services):
    async with online_app(online=False) as app:
        trip = await app.plan(BARCELONA)
        kept = next(stop for stop in trip.days[0].stops if stop.kind == "sight")
        await app.change(trip.id, Pin(stop=kept.id))
        app.save_preferences(app.preferences.but(online=True))
        after = await app.retry(trip.id)
    assert not flown_live(after) and any(way.number for way in after.hops[0].options)
    assert [stop.start for stop in after.days[0].stops if stop.id == kept.id] == [kept.start]


async def test_a_slow_answer_is_picked_up_in_a_later_round_and_asked_for_once(app, services, monkeypatch):
    monkeypatch.setattr(errands, "GRACE_SECONDS", 0.05)
    services["SerpApi"].on("*", lambda request: Reply(serpapi(request).body, delay=0.6))
    trip = await app.plan(BARCELONA)
    assert [hop.options[0].source.kind for hop in trip.hops] == ["live", "live"]
    assert {step.state for step in trip.steps} == {"done"} and len(services["SerpApi"].requests) == 4
    calls = [call for run in await app.runs(trip.id) for span in run.spans for call in span.calls]
    assert sum(call.name == "SerpApi" for call in calls) == 4


async def test_a_guide_is_fetched_once_and_fills_the_days(services):
    services["Wikivoyage"].on("*", wikivoyage({"Girona": GIRONA}))
    async with online_app(online=False) as app:
        empty = await app.plan("Girona, 6-7 May 2025")
        assert not sight_names(empty) and "waybook guides fetch Girona" in section(empty, "activities").note
        app.save_preferences(app.preferences.but(online=True))
        trip = await app.plan("Girona, 6-7 May 2025")
        assert "Lantern Museum" in sight_names(trip) and trip.warnings == ()
        assert "Lantern Museum" in sight_names(await app.retry(empty.id))
    assert len(services["Wikivoyage"].requests) == 1


async def test_a_town_that_the_gazetteer_lacks_is_looked_up(app, services):
    found = recorded("weather/openmeteo_geocoding.json")
    found["results"][0]["name"] = "Zwaagwesterveld"
    services["Open-Meteo geocoding"].on("*", Reply(found))
    trip = await app.plan("2 days in Zwaagwesterveld")
    assert (trip.stays[0].town.name, trip.stays[0].town.zone) == ("Zwaagwesterveld", "Europe/Amsterdam")
    assert (await app.change(trip.id, Revise(form=Form(adults="3")))).stays[0].town == trip.stays[0].town
    with pytest.raises(Refusal, match="no place called “Zwaagwester”"):
        await app.plan("2 days in Zwaagwester")


async def test_with_no_keys_only_the_free_sources_are_asked(app, services, monkeypatch):
    for variable in KEYS:
        monkeypatch.delenv(variable)
    trip = await app.plan(BARCELONA)
    assert set(services.asked) == {"Wikivoyage", "Open-Meteo", "Frankfurter"} and trip.warnings == ()
