"""The Guides page, and a trip to a town with no guide."""

import bz2

import pytest
from PySide6.QtWidgets import QFileDialog

from planner.services.wikivoyage import DUMP
from tests.live import wikivoyage
from tests.planner.guides.pages import SIGHTS, dump, pack, record, town, wikitext
from tests.servers import Reply
from tests.trips import in_future, sight_names

GHENT = town("Ghent")
TO_GHENT = f"Ghent, 2 days from {in_future(100)}"


@pytest.fixture
def services(services):
    services["Wikivoyage"].on("*", wikivoyage({"Ghent": wikitext(GHENT)}))
    return services


def listed(traveller, words):
    traveller.type("Search guides", words)
    return [row.guide.name for row in traveller.find("Stored guides").rows]


def choose(traveller, name):
    traveller.click_row(traveller.find("Stored guides"), lambda row: row.guide.name == name)


def test_built_in_guides_are_found_by_country_and_cannot_be_removed(traveller):
    traveller.open().click("Guides")
    found = listed(traveller, "JAPAN")
    assert "Kyoto" in found and "Paris" not in found and traveller.sees("CC BY-SA 4.0")
    choose(traveller, "Kyoto")
    assert not traveller.find("Remove").isEnabled() and not traveller.find("Update").isEnabled()


def test_a_pack_is_added_from_a_file(traveller, tmp_path):
    (tmp_path / "pack.jsonl").write_bytes(pack(record("Ghent", GHENT)))
    traveller.open().click("Guides")
    traveller.click("Add from a file…")
    dialog = traveller.window.findChild(QFileDialog)
    dialog.focusWidget().setText(str(tmp_path / "pack.jsonl"))
    dialog.accept()
    traveller.settle()
    assert traveller.sees("Added 1 page with 6 places") and listed(traveller, "ghent") == ["Ghent"]


def test_a_town_is_fetched_updated_and_removed_but_only_with_look_ups_on(services, traveller):
    def fetch():
        traveller.click("Fetch a town…")
        traveller.find("Town").setText("Ghent")
        traveller.click("Fetch")

    traveller.open().click("Guides")
    fetch()
    assert traveller.sees("Online look-ups are off") and not services.asked
    traveller.click("Turn on look-ups")
    fetch()
    assert listed(traveller, "wikivoyage") == ["Ghent"]
    services["Wikivoyage"].on("*", wikivoyage({"Ghent": wikitext(GHENT, SIGHTS[:4])}))
    choose(traveller, "Ghent")
    traveller.click("Update")
    assert traveller.find("Stored guides").rows[0].guide.places == 4
    choose(traveller, "Ghent")
    traveller.click("Remove")
    traveller.click("Remove")
    assert listed(traveller, "ghent") == []


def test_the_world_download_is_cancelled_and_resumed(services, traveller):
    downloads = services["Wikimedia Downloads"]
    downloads.on(DUMP, Reply(delay=3600), Reply(bz2.compress(dump({"Ghent": wikitext(GHENT)}))))
    traveller.open().click("Guides")
    traveller.click("Turn on look-ups")
    traveller.click("Download the world", wait=False)
    traveller.wait_for(lambda: downloads.requests)
    assert not traveller.find("Fetch a town…").isEnabled()
    traveller.click("Cancel")
    traveller.click("Resume")
    assert listed(traveller, "ghent") == ["Ghent"] and not traveller.all_named("Resume")


def test_one_click_fetches_a_missing_guide_and_fills_the_days(services, traveller):
    traveller.open().plan(TO_GHENT)
    assert traveller.sees("turns online look-ups on") and not sight_names(traveller.trip) and not services.asked
    traveller.click("Fetch the guide")
    assert set(sight_names(traveller.trip)) & set(SIGHTS) and traveller.desk.preferences.online
    assert not traveller.all_named("Fetch the guide")


def test_a_town_that_wikivoyage_lacks_is_said_to_have_no_guide(services, traveller):
    services["Wikivoyage"].on("*", wikivoyage({}))
    traveller.open().plan(TO_GHENT)
    traveller.click("Fetch the guide")
    assert "Wikivoyage has no guide to Ghent" in traveller.toast and traveller.trip.days
