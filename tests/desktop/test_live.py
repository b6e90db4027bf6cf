"""Live data in the window: keys, the planning mode, refreshing, the model's cost and finding an address."""

from decimal import Decimal

from desktop.preferences.basics import save
from desktop.widgets.toast import Message
from planner.services.keys import forget_key, get_key
from planner.services.sources import SOURCES
from tests.servers import Reply


def open_page(traveller, title):
    traveller.click("Preferences")
    traveller.click(title)


def test_every_source_is_listed_and_a_key_with_no_keyring_says_so(traveller, monkeypatch, request):
    monkeypatch.delenv("TAVILY_API_KEY", raising=False)
    request.addfinalizer(lambda: forget_key("tavily"))
    open_page(traveller.open(), "Live data")
    assert all(traveller.sees(source.gives) and traveller.sees(source.sent) for source in SOURCES)
    traveller.type("Tavily key", "tvly-made-up")
    traveller.press("Return")
    traveller.click("Close")
    open_page(traveller, "Live data")
    assert get_key("tavily") == "tvly-made-up" and traveller.sees("only until Waybook closes")


def test_the_online_switch_is_the_same_on_both_pages(services, traveller):
    open_page(traveller.open(), "Privacy")
    traveller.click("Live data")
    traveller.click("Look things up online")
    traveller.click("Privacy")
    assert traveller.find("Look things up online").isChecked()


def test_the_planning_mode_is_kept(traveller):
    open_page(traveller.open(), "Model")
    traveller.click("Ollama")
    traveller.pick("Planning mode", "Thorough")
    traveller.restart()
    assert traveller.desk.preferences.mode == "thorough"


def test_refresh_says_what_changed(services, planner):
    save(planner.desk, online=True)
    planner.click("Refresh")
    assert planner.toast.startswith("Refreshed.") and "The exchange rates have changed." in planner.toast
    assert planner.trip.can_undo


def test_a_long_report_can_be_read_in_full(traveller):
    traveller.open().desk.said.emit(Message("The fare has changed. " * 12 + "So has the bed."))
    assert not traveller.sees("So has the bed.")
    traveller.click("More")
    assert traveller.sees("So has the bed.")


def test_the_models_cost_is_shown_where_the_provider_gives_it(planner, model, monkeypatch):
    assert not planner.sees("Model cost")
    monkeypatch.setenv("OPENROUTER_API_KEY", "sk-or-stand-in")
    save(planner.desk, model=model.choice("openrouter"), mode="quick")
    planner.plan()
    assert model.chats and planner.sees(f"Model cost: US${float(Decimal(str(model.COST)) * len(model.chats))}")


def test_an_address_is_found_for_a_place_of_ones_own(services, planner):
    match = {"properties": {"name": "Studio", "osm_type": "N", "osm_id": 1, "osm_key": "place", "osm_value": "house"}}
    point = {"geometry": {"type": "Point", "coordinates": [11.25, 43.77]}}
    services["Photon"].on("*", Reply({"features": [match | point]}))
    save(planner.desk, online=True)
    planner.press("Ctrl+Shift+A")
    planner.type("Address", "Via Roma 1")
    planner.click("Find")
    assert planner.find("Position").text() == "43.77, 11.25"
