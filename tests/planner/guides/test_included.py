from planner.app.guides import list_guides, remove_guide
from tests.planner.guides.pages import pack, record, town
from tests.trips import opened_app


async def test_a_pack_that_the_build_includes_is_added_once(tmp_path, monkeypatch):
    (packs := tmp_path / "packs").mkdir()
    (packs / "flanders.jsonl").write_bytes(pack(record("Ghent", town("Ghent", "BE"))))
    monkeypatch.setattr("planner.guides.included.PACKS", packs)
    async with opened_app() as app:
        (ghent,) = [guide for guide in await list_guides(app) if guide.name == "Ghent"]
        await remove_guide(app, ghent.id)
    async with opened_app() as app:
        assert "Ghent" not in [guide.name for guide in await list_guides(app)]
