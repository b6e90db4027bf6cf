import json

from planner.cli.main import main
from tests.planner.guides.pages import pack, record, town


def test_add_list_and_remove(tmp_path, capsys):
    (tmp_path / "pack.jsonl").write_bytes(pack(record("Perth (Scotland)", town("Perth", "GB"))))
    assert main(["guides", "add", str(tmp_path / "pack.jsonl")]) == 0
    assert capsys.readouterr().out == "Added 1 page with 6 places.\n"

    assert main(["guides", "list", "--json"]) == 0
    listed = {(guide["name"], guide["country"]) for guide in json.loads(capsys.readouterr().out)}
    assert {("Perth (Scotland)", "GB"), ("Kyoto", "JP")} <= listed

    assert main(["guides", "remove", "perth"]) == 0
    assert main(["guides", "remove", "perth"]) == 2
    assert "no stored guide" in capsys.readouterr().err


def test_a_missing_file_is_refused_by_name(tmp_path, capsys):
    assert main(["guides", "add", str(tmp_path / "nowhere.jsonl")]) == 2
    assert "no file at" in capsys.readouterr().err
