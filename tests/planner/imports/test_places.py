import json

import pytest

from planner.app.importing import read_import
from planner.app.sharing import export_trip, open_parcel
from planner.app.talking import conversation, talk
from planner.cli.main import main
from planner.export.options import ExportOptions
from planner.trip.change import Add, AnotherVersion, Remove, Revise
from planner.trip.errors import Refusal
from planner.trip.request import Form
from tests.judge import faults
from tests.planner.imports.samples import OUT, csv_of, imported, mail_of, saved_ideas
from tests.trips import FLORENCE, opened_app, sight_names, stop_named, stops


async def test_places_keep_the_travellers_words_and_leave_the_days_alone(app, file):
    trip = await app.plan(FLORENCE)
    reading, after = await imported(app, trip, file("list.csv", csv_of()))
    assert reading.summary == "3 places, 1 matched to the guide"
    assert [(stop.id, stop.start) for stop in stops(after)] == [(stop.id, stop.start) for stop in stops(trip)]
    uffizi = stop_named(after, "the Uffizi")
    assert uffizi.note == "Botticelli first, then coffee" and uffizi.hours
    assert saved_ideas(after)["Nonna’s bench"].note == "Où l'on s'est rencontrés"

    again, same = await imported(app, trip, file("list.csv", csv_of()))
    assert again.summary == "nothing new, 3 already in the trip" and same == after
    assert (await app.undo(trip.id)).ideas == trip.ideas


async def test_the_next_plan_favours_them_but_never_a_far_or_unlocated_one(app, file):
    trip = await app.plan(FLORENCE)
    lesser = min((idea.place for idea in trip.ideas if not idea.place.day_trip), key=lambda place: place.importance)
    await imported(app, trip, file("list.csv", csv_of()))
    reading, _ = await imported(app, trip, f"{lesser.name}\nThat hat shop")
    assert reading.summary == "2 places, 1 matched to the guide, 1 unlocated"
    after = await app.change(trip.id, AnotherVersion())
    assert {lesser.name, "Nonna’s bench", "the Uffizi"} <= set(sight_names(after))
    assert "km from Florence" in saved_ideas(after)["Sydney Opera House"].why_not
    assert faults(after.model_dump(mode="json")) == []

    removed = await app.change(trip.id, Remove(stop=stop_named(after, "Nonna").id), AnotherVersion())
    assert "Nonna’s bench" not in sight_names(removed)
    added = await app.change(trip.id, Add(place=saved_ideas(after)["That hat shop"].place))
    assert "That hat shop" in sight_names(added) and "That hat shop" not in saved_ideas(added)
    moved = await app.change(trip.id, Revise(form=Form(destinations="Rome")))
    assert {"Sydney Opera House", "the Uffizi", "Nonna’s bench"} <= {idea.place.name for idea in moved.ideas}


@pytest.mark.parametrize(
    ("row", "match"),
    [
        ("GALLERIA DEGLI UFFIZI,,", "Uffizi Gallery"),
        ("Ponte Vechio,,", "Ponte Vecchio"),
        ("Bargello Museum Florence,,", "Bargello"),
        ("Hotel Uffizi,,", None),
        ("Museum,,", None),
        ("Ponte Vecchio,45.76,11.73", None),
    ],
)
async def test_matching(app, file, row, match):
    trip = await app.plan(FLORENCE)
    (place,) = (await read_import(app, trip.id, file("a.csv", f"name,lat,lon\n{row}"))).places
    assert (place.match and place.match.name) == match


async def test_our_own_exports_come_back(app, tmp_path):
    trip, other = await app.plan(f"{FLORENCE}, from London"), await app.plan("Florence, 3-4 May 2027")
    for suffix in (".gpx", ".kml", ".csv", ".xlsx", ".ics", ".json", ".waybook"):
        await export_trip(app, trip.id, tmp_path / f"trip{suffix}")
        reading = await read_import(app, other.id, tmp_path / f"trip{suffix}")
        names = {place.name for place in reading.places if place.match}
        assert {stop.place.name for stop in stops(trip, "sight")} <= names and not reading.bookings, suffix
        assert not any("Flight" in place.name or "Total" in place.name for place in reading.places)
    await export_trip(app, trip.id, tmp_path / "trip.txt")
    with pytest.raises(Refusal, match="for reading"):
        await read_import(app, other.id, tmp_path / "trip.txt")


async def test_saved_places_travel_in_a_waybook_file(app, file, tmp_path):
    _, trip = await imported(app, await app.plan(FLORENCE), file("list.csv", csv_of()))
    await export_trip(app, trip.id, tmp_path / "trip.waybook")
    async with opened_app(tmp_path / "other") as other:
        assert (await open_parcel(other, tmp_path / "trip.waybook")).ideas == trip.ideas


def test_the_command_asks_about_bookings_only_when_someone_is_there(capsys, file, monkeypatch):
    main(["plan", "Florence for 3 days"])
    assert main(["import", "Florence", str(file("list.csv", csv_of()))]) == 0
    assert "Sydney Opera House: It is far" in capsys.readouterr().out
    assert main(["import", "Florence", "missing.csv"]) == 2

    mail = str(file("a.eml", mail_of(OUT)))
    with monkeypatch.context() as terminal:
        terminal.setattr("planner.cli.importing.someone_there", lambda: True)
        terminal.setattr("builtins.input", lambda: "n")
        assert main(["import", "Florence", mail]) == 2
    capsys.readouterr()
    assert main(["import", "Florence", mail, "--json"]) == 0
    printed = capsys.readouterr()
    assert [booking["reference"] for booking in json.loads(printed.out)["imported"]["bookings"]] == ["QX7P2M"]
    assert "waybook undo" in printed.err


@pytest.mark.parametrize("wanted", [True, False])
async def test_the_conversation_travels_only_if_asked(app, tmp_path, wanted):
    trip = await app.plan(FLORENCE)
    await talk(app, trip.id, "What is the weather like?")
    await export_trip(app, trip.id, tmp_path / "trip.waybook", ExportOptions(with_conversation=wanted))
    opened = await open_parcel(app, tmp_path / "trip.waybook")
    assert bool((await conversation(app, opened.id)).messages) == wanted
