from planner.app.guides import list_guides, remove_guide
from tests.planner.guides.pages import keep, pack, page, record, town
from tests.trips import opened_app, sight_names


async def test_a_pack_that_the_build_includes_is_added_once(tmp_path, monkeypatch):
    (packs := tmp_path / "packs").mkdir()
    (packs / "flanders.jsonl").write_bytes(pack(record("Ghent", town("Ghent", "BE"))))
    monkeypatch.setattr("planner.guides.included.PACKS", packs)
    async with opened_app() as app:
        (ghent,) = [guide for guide in await list_guides(app) if guide.name == "Ghent"]
        await remove_guide(app, ghent.id)
    async with opened_app() as app:
        assert "Ghent" not in [guide.name for guide in await list_guides(app)]


async def test_a_village_that_only_a_stored_guide_knows_is_not_taken_for_a_misspelling(app):
    keep(app.library, page("Orford", town("Aldeburgh", "GB").but(lat=52.095, lon=1.534)))
    for text in ("Orford, 3-4 May 2027", "two days in Orford"):
        trip = await app.plan(text)
        assert trip.stays[0].town.name == "Orford" and "Heron Castle" in sight_names(trip)
