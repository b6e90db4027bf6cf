"""The welcome, and setting a model up."""

import json

import pytest

from planner.services.keys import forget_key, get_key
from tests.servers import Reply, refused_address


def open_provider(traveller, provider):
    traveller.open().click("Preferences")
    traveller.click("Model")
    traveller.click(provider)


def test_the_welcome_offers_a_running_ollama_and_is_shown_once(traveller, model):
    traveller.open()
    assert traveller.sees("Ollama is running") and traveller.desk.preferences.model.provider == "none"
    traveller.pick("Model", model.name)
    traveller.pick("Units", "miles")
    traveller.type("Passport", "Canada")
    traveller.click("Done")
    traveller.restart()
    saved = traveller.desk.preferences
    assert (saved.model.name, saved.units, saved.home.passport, saved.online) == (
        model.name,
        "imperial",
        "Canada",
        False,
    )
    assert not traveller.sees("Welcome")


def test_an_ollama_model_is_listed_chosen_and_tested(traveller, model):
    open_provider(traveller, "Ollama")
    traveller.click_row(traveller.find("Models"), lambda row: row.name == model.name)
    traveller.click("Test the model")
    assert traveller.sees(f"{model.name} answered in")
    nowhere = refused_address()
    traveller.type("Address", nowhere)
    traveller.press("Tab")
    assert not traveller.find("Models").rows and traveller.sees("Ollama")
    assert traveller.desk.preferences.model.address == nowhere


def test_a_download_shows_progress_and_can_be_cancelled_and_resumed(traveller, model):
    def lines(*steps):
        return "".join(json.dumps(step) + "\n" for step in steps)

    halfway = {"status": "pulling", "digest": "a", "completed": 2 * 10**9, "total": 4 * 10**9}
    model.on("/api/pull", Reply(lines(*[halfway] * 600), drip=0.05), Reply(lines(halfway, {"status": "success"})))
    open_provider(traveller, "Ollama")
    traveller.click("Download", wait=False)
    traveller.wait_for(lambda: traveller.sees("2.0 GB of 4.0 GB"))
    traveller.click("Cancel")
    assert traveller.desk.preferences.model.name == ""
    traveller.click("Resume")
    assert traveller.desk.preferences.model.name == model.requests_to("/api/pull")[1].json["model"]


def test_openrouter_takes_a_key_that_is_never_written_down_and_filters_its_models(traveller, model, home):
    prices = {"acme/big": "0.000003", "acme/small:free": "0", "other/big": "0.000001"}
    listed = [{"id": id, "pricing": {"prompt": price, "completion": price}} for id, price in prices.items()]
    model.on("/v1/models", Reply({"data": listed}))
    open_provider(traveller, "OpenRouter")
    traveller.type("Key", "sk-or-very-secret")
    traveller.click("Save key")
    try:
        assert traveller.sees("only until Waybook closes") and get_key("openrouter") == "sk-or-very-secret"
    finally:
        forget_key("openrouter")
    models = traveller.find("Models")
    traveller.type("Search models", "acme")
    assert [row.name for row in models.rows] == ["acme/big", "acme/small:free"]
    assert "US$3.00 in" in models.describe(models.rows[0])
    traveller.click("Free only")
    assert [row.name for row in models.rows] == ["acme/small:free"] and traveller.desk.preferences.model.name == ""
    traveller.quit()
    assert not [file for file in home.rglob("*") if file.is_file() and b"very-secret" in file.read_bytes()]


def test_closing_preferences_while_a_server_hangs_drops_the_question(traveller, model):
    traveller.open().click("Preferences")
    model.on("/api/tags", Reply(delay=3600))
    traveller.click("Model")
    traveller.click("Ollama", wait=False)
    traveller.click("Close")
    assert traveller.front is traveller.window and not traveller.toast


@pytest.mark.parametrize(("field", "typed"), [("Passport", "Narnia"), ("Currency", "doubloons"), ("Home town", "Xqzt")])
def test_a_home_that_would_stop_every_request_is_pointed_out(traveller, field, typed):
    traveller.open().type(field, typed)
    traveller.click("Done")
    traveller.wait_for(lambda: traveller.toast.startswith(f"{field}, in Preferences") and typed in traveller.toast)
