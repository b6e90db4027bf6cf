import asyncio
import bz2
import multiprocessing

import pytest

from planner.app import guides
from planner.guides.fetching import fetch_town
from planner.services.http import ServiceError
from planner.services.wikivoyage import DUMP, DUMPS, WIKIDATA, WIKIVOYAGE
from planner.trip.errors import Refusal
from tests.judge import faults
from tests.planner.guides.pages import SIGHTS, Wiki, dump, pack, record, town, wikitext
from tests.servers import FAULTS, Reply, Server
from tests.trips import sight_names

GHENT = town("Ghent")
API = "/w/api.php"


@pytest.fixture
def wiki():
    return Wiki()


@pytest.fixture(autouse=True)
def server(wiki, monkeypatch):
    monkeypatch.setattr("planner.services.network.FIRST_WAIT_SECONDS", 0)
    with Server() as server:
        for service in (WIKIVOYAGE, WIKIDATA, DUMPS):
            monkeypatch.setenv(service.variable, server.url)
        yield server.on(API, wiki)


@pytest.fixture
def online(app):
    app.save_preferences(app.preferences.but(online=True))
    return app


async def stored(app):
    return [guide for guide in await guides.list_guides(app) if guide.tier != "built-in"]


async def fetch(app, place):
    async with app.web() as web:
        await fetch_town(app.library, web, place, lambda _: None)


async def test_a_pack_is_added_listed_planned_from_and_removed(app, tmp_path):
    (tmp_path / "pack").write_bytes(pack(record("Ghent", GHENT)))
    seen = []
    assert (await guides.add_guides(app, tmp_path / "pack", seen.append)).pages == 1
    assert seen[-1].fraction == 1
    (guide,) = await stored(app)
    assert (guide.name, guide.country, guide.places, guide.kept) == ("Ghent", "BE", 6, app.today())

    trip = await app.plan("Ghent, 12-13 October 2027")
    assert set(sight_names(trip)) == set(SIGHTS)
    await guides.remove_guide(app, guide.id)
    assert await stored(app) == []
    assert sight_names(await app.trip(trip.id)) == sight_names(trip)
    assert faults(trip.model_dump(mode="json")) == []


async def test_a_cancelled_import_ends_its_process_and_adds_nothing(app, tmp_path):
    (tmp_path / "pack").write_bytes(pack(*(record(f"Town {n}", GHENT) for n in range(10_000))))
    adding = asyncio.create_task(guides.add_guides(app, tmp_path / "pack", lambda _: adding.cancel()))
    with pytest.raises(asyncio.CancelledError):
        await adding
    assert multiprocessing.active_children() == []
    assert (await stored(app), app.library.problem) == ([], "")


async def test_built_in_guides_are_listed_with_their_places_and_stay(app):
    kyoto = next(guide for guide in await guides.list_guides(app) if guide.id == "kyoto")
    assert kyoto.places == len(app.library.guide("kyoto").places)
    with pytest.raises(Refusal, match="cannot be removed"):
        await guides.remove_guide(app, "kyoto")


async def test_fetches_a_city_with_its_districts_and_what_wikidata_knows(online, wiki, server):
    regions = "{{Regionlist|region1name=[[Patershol]]}}"
    unplaced = "==See==\n{{see|name=Quay Garden|wikidata=Q77}}{{geo|51.05|3.7}}"
    wiki.articles = {
        "Ghent": wikitext(town("Perth", "AU"), ["Wrong Museum"]),
        "Ghent (city)": wikitext(GHENT, [], more=regions),
        "Ghent (city)/North": wikitext(GHENT),
        "Patershol": unplaced,
    }
    position = {"mainsnak": {"datavalue": {"value": {"latitude": 51.06, "longitude": 3.74}}}}
    wiki.entities = {"Q77": {"sitelinks": dict.fromkeys(map(str, range(90))), "claims": {"P625": [position]}}}
    guide = await guides.fetch_guide(online, "ghent, Belgium")
    assert (guide.name, guide.pages) == ("Ghent (city)", 3)
    places = online.library.guide_for(GHENT).places
    assert {place.name for place in places} == {*SIGHTS, "Quay Garden"}
    assert (places[0].name, places[0].lat) == ("Quay Garden", 51.06)

    asked = len(server.requests)
    await fetch(online, GHENT)
    assert len(server.requests) == asked


async def test_finds_a_page_by_position_and_updates_it(online, wiki):
    wiki.articles, wiki.nearby = {"Gent": wikitext(GHENT)}, ["Gent"]
    guide = await guides.fetch_guide(online, GHENT)
    wiki.articles, wiki.revision = {"Gent": wikitext(GHENT, ["New Museum"])}, 101
    await guides.update_guide(online, guide.id)
    assert [place.name for place in online.library.guide_for(GHENT).places] == ["New Museum"]


async def test_a_town_with_no_article_is_no_failure_while_planning(online):
    await fetch(online, GHENT)
    with pytest.raises(Refusal, match="no guide to Ghent"):
        await guides.fetch_guide(online, GHENT)


@pytest.mark.parametrize("reply", [FAULTS["html"], Reply({"query": {"pages": [7]}}), Reply({"error": {"info": "No"}})])
async def test_a_failed_fetch_is_an_error_and_is_tried_again(online, wiki, server, reply):
    server.on(API, reply)
    with pytest.raises(ServiceError, match="Wikivoyage"):
        await fetch(online, GHENT)
    wiki.articles = {"Ghent": wikitext(GHENT)}
    server.on(API, wiki)
    await fetch(online, GHENT)
    assert online.library.guide_for(GHENT)


async def test_nothing_is_asked_while_offline_or_of_an_unclear_name(app, server):
    for attempt in (guides.fetch_guide(app, "Ghent"), guides.download_world(app)):
        with pytest.raises(Refusal, match="Online look-ups are off"):
            await attempt
    with pytest.raises(Refusal, match="Springfield, Illinois"):
        await guides.fetch_guide(app, "Springfield")
    assert server.requests == []


async def test_the_world_download_goes_on_where_it_broke(online, server):
    content = bz2.compress(dump({"Ghent": wikitext(GHENT)}))
    server.on(DUMP, Reply(content, headers={"ETag": '"a"'}, cut_after=100), FAULTS["500"])
    with pytest.raises(Refusal):
        await guides.download_world(online)
    rest = {"Content-Range": f"bytes 100-{len(content) - 1}/{len(content)}"}
    server.on(DUMP, Reply(content[100:], 206, rest))
    assert (await guides.download_world(online)).pages == 1
    assert server.requests[-1].headers["range"] == "bytes=100-"
    assert list(online.folder.glob("*.bz2*")) == []
