import io
import json
import subprocess
import sys

import pytest

from planner.cli.main import main
from tests.judge import faults
from tests.trips import in_future

ROME = f"Rome from {in_future(60)} for 3 days, 2 people"


@pytest.fixture
def waybook(capsys):
    def run(*arguments, status=0):
        assert main(arguments) == status
        return capsys.readouterr()

    return run


@pytest.fixture
def typing(monkeypatch):
    class Terminal(io.StringIO):
        def isatty(self):
            return True

    return lambda *lines: monkeypatch.setattr("sys.stdin", Terminal("\n".join(lines) + "\n"))


def test_the_real_command_prints_json_alone_and_loads_no_qt():
    code = "import sys; from desktop.launch import main; assert main() == 0; assert 'PySide6' not in sys.modules"
    done = subprocess.run([sys.executable, "-c", code, "plan", ROME, "--json"], capture_output=True, check=True)
    assert b"Activities: done" in done.stderr
    assert faults(json.loads(done.stdout)) == []


def test_plan_list_show_resume_rename_and_delete(waybook):
    trip = json.loads(waybook("plan", ROME, "--json", "--model", "none", "--offline").out)
    assert [each["id"] for each in json.loads(waybook("trips", "--json").out)] == [trip["id"]]
    assert json.loads(waybook("show", trip["id"][:4], "--json").out) == trip
    assert json.loads(waybook("resume", trip["id"], "--json").out) == trip
    waybook("rename", "rome", "Spring \x1b[31m[b]break")
    shown = waybook("show", trip["id"]).out
    assert "[b]break" in shown and "\x1b" not in shown
    assert all(words in shown for words in ("Morning", "Colosseum", "built-in guide", "Total", "(assumed)"))
    waybook("delete", trip["id"])
    assert "no trip" in waybook("show", trip["id"], status=2).err


def test_flags_override_the_text(waybook):
    flags = ("--adults", "3", "--from", "Vienna", "--budget", "2.500 €", "--diet", "vegan", "--json")
    request = json.loads(waybook("plan", ROME, *flags).out)["request"]
    assert (request["adults"], request["origin"]["country"], request["diet"]) == (3, "AT", ["vegan"])
    assert request["budget"] == {"amount": "2500", "currency": "EUR"}


def test_with_no_request_it_prompts_on_a_terminal_and_refuses_elsewhere(waybook, typing):
    assert "where" in waybook("plan", status=2).err
    typing("Springfield", "", str(in_future(30)), str(in_future(32)), "2", "", "", "", "", "1")
    request = json.loads(waybook("plan", "--json").out)["request"]
    assert (request["destinations"][0]["name"], request["adults"]) == ("Springfield", 2)


def test_a_question_exits_2_with_its_choices_and_can_be_answered_later(waybook):
    asked = waybook("plan", "3 days in Springfield", "--json", status=2)
    assert asked.out == "" and "Illinois" in asked.err
    (trip,) = json.loads(waybook("trips", "--json").out)
    assert json.loads(waybook("resume", trip["id"], "--answer", "1", "--json").out)["status"] == "ready"


def test_changes_undo_and_redo(waybook):
    waybook("plan", ROME)
    assert "Colosseum" in waybook("change", "Rome", "--remove", "colosseum").out
    assert "no “colosseum”" in waybook("change", "Rome", "--pin", "colosseum", status=2).err
    assert "Undid" in waybook("undo", "Rome").out
    assert "Redid" in waybook("redo", "Rome").out
    trip = json.loads(waybook("change", "Rome", "--add", "colosseum", "--adults", "3", "--json").out)
    assert trip["request"]["adults"] == 3
    assert any("Colosseum" in stop["name"] for day in trip["days"] for stop in day["stops"])


def test_an_unknown_model_is_refused(waybook):
    assert "ollama:NAME" in waybook("plan", ROME, "--model", "gpt", status=2).err


def test_bytes_that_are_not_text_do_not_spoil_a_request(waybook):
    assert json.loads(waybook("plan", f"{ROME} \udcff", "--json").out)["title"] == "Rome"


def test_an_unexpected_error_is_a_sentence_and_is_logged(waybook, monkeypatch, caplog):
    monkeypatch.setattr("planner.app.waybook.Waybook.trips", None)
    assert "waybook.log" in waybook("trips", status=1).err
    assert "TypeError" in caplog.text
