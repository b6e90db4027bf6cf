import pytest
from PySide6.QtGui import QImage

from desktop.chat.plot import Plot, save_chart
from planner.trip.preferences import ModelChoice
from tests.servers import HANG
from tests.trips import sight_names


@pytest.fixture
def talker(planner):
    planner.window.trip.chat.show()
    return planner


def say(traveller, text, wait=True):
    traveller.type("Message", text)
    traveller.click("Send", wait)


def test_a_change_shows_in_the_plan_and_can_be_undone_there(talker):
    say(talker, "Drop the Uffizi")
    assert "Uffizi Gallery" not in sight_names(talker.trip) and talker.sees("Itinerary assistant")
    talker.window.trip.chat.undo.click()
    talker.settle()
    assert "Uffizi Gallery" in sight_names(talker.trip) and not talker.window.trip.chat.undo.isVisible()


def test_a_chart_is_handed_over_drawn_saved_and_there_after_a_restart(talker, tmp_path):
    id = talker.trip.id
    talker.click("Chart what we spend each day")
    talker.restart()
    talker.desk.open_trip(id)
    talker.window.trip.chat.show()
    assert talker.find("Cost of each day", Plot) and talker.sees("from the researcher")
    save_chart(talker.window.trip.chat.talker.messages[-1].chart, tmp_path / "chart.png")
    picture = QImage(str(tmp_path / "chart.png"))
    assert len({picture.pixel(x, picture.height() * 3 // 4) for x in range(picture.width())}) > 1


def test_a_reply_can_be_stopped(talker, model):
    model.say(HANG)
    talker.desk.save_preferences(talker.desk.preferences.but(model=ModelChoice(provider="ollama", name=model.name)))
    say(talker, "<b>Who won the cup?</b>", wait=False)
    talker.wait_for(lambda: model.chats)
    talker.click("Stop")
    assert talker.find("Send") and talker.sees("<b>Who won the cup?</b>") and talker.sees("Stopped.")


def test_what_is_remembered_can_be_seen_and_removed(talker):
    say(talker, "Remember that I'm vegetarian")
    talker.window.show_preferences("Remembered")
    talker.wait_for(lambda: talker.sees("Diet: vegetarian"))
    talker.click("Forget diet")
    talker.restart()
    assert talker.desk.preferences.remembered.diet is None
