"""The request, the details, the budget, the packing list and the history."""

from decimal import Decimal

from PySide6.QtCore import QBuffer, QDate, Qt
from PySide6.QtGui import QImage
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QCalendarWidget, QCheckBox

from desktop.widgets.photo import PlaceCover
from planner.trip.place import Photo
from tests.servers import Reply, Server
from tests.trips import in_future, stops


def test_assumptions_are_marked_and_lead_to_their_field(traveller):
    traveller.open().plan("Plan a 3-day trip to Florence")
    traveller.click("1 adult (assumed)")
    adults = traveller.find("Adults")
    assert adults.hasFocus() and adults.property("assumed")
    traveller.type("Adults", "3")
    traveller.press("Return")
    assert traveller.trip.request.adults == 3 and traveller.all_named("3 adults")
    assert "start" in traveller.trip.request.assumed


def test_a_bad_correction_is_explained_and_kept(planner):
    before = planner.trip
    planner.click("Request")
    planner.type("Adults", "0")
    planner.click("Update the plan")
    assert planner.window.trip.page("request").problem.isVisible()
    assert planner.find("Adults").text() == "0" and planner.trip.days == before.days


def test_an_unclear_correction_is_asked_about(planner):
    planner.click("Request")
    field = planner.type("From", "Springfield")
    planner.wait_for(lambda: field.completer().completionCount() > 1)
    field.completer().popup().hide()
    planner.click("Update the plan")
    planner.click("Springfield, Illinois, United States")
    assert planner.trip.request.origin.admin == "Illinois"


def test_enter_takes_a_completion_and_only_the_next_one_replans(planner):
    planner.click("Request")
    field = planner.type("Destinations", "Lisb")
    planner.settle()
    names = field.completer().model().stringList()
    assert len(names) == len(set(names))
    for key in (Qt.Key.Key_Down, Qt.Key.Key_Return):
        QTest.keyClick(field.completer().popup(), key)
    planner.settle()
    assert field.text() in names and planner.trip.title == "Florence"
    planner.type("Adults", "3")
    planner.press("Return")
    assert planner.trip.request.adults == 3 and planner.window.focusWidget() is planner.find("Adults")


def test_two_clicks_on_the_calendar_change_the_dates(planner):
    first, last = in_future(110), in_future(112)
    planner.click("Request")
    planner.click("Choose dates on a calendar")
    calendar = planner.find("Dates of the trip", QCalendarWidget)
    for day in (first, last):
        calendar.clicked.emit(QDate(day.year, day.month, day.day))
    planner.click("Update the plan")
    assert (planner.trip.days[0].date, planner.trip.days[-1].date) == (first, last)


def test_every_card_of_every_section_is_shown_and_a_hotel_can_be_chosen(planner):
    planner.click("Details")
    titles = {step.name: step.title for step in planner.desk.steps}
    for section in planner.trip.sections:
        planner.click(titles[section.name])
        assert all(planner.sees(card.title) for card in section.cards) and planner.sees(section.title)
    planner.click("Hotels")
    wanted = planner.find("Use this").accessibleDescription()
    planner.click("Use this")
    assert planner.trip.beds[0].place.name == wanted


def test_leaving_a_page_and_its_trip_while_the_page_is_half_built(planner):
    planner.click("Overview", wait=False)
    overview = planner.window.trip.page("overview")
    QApplication.processEvents()
    assert overview.building
    planner.click("New trip")
    planner.plan("3 days in Rome")
    planner.click("Overview")
    assert planner.sees("3 days in Rome") and not planner.sees("days in Florence")


def test_a_photograph_comes_with_its_credit_and_only_when_online(planner, monkeypatch, qtbot):
    picture, file = QImage(40, 30, QImage.Format.Format_RGB32), QBuffer()
    picture.fill("magenta")
    picture.save(file, "PNG")
    photo = Photo(url="https://upload.wikimedia.org/a.png", credit="A library, CC BY 4.0")
    place = stops(planner.trip, "sight")[0].place.but(photo=photo)
    with Server().on("*", Reply(bytes(file.data()), headers={"Content-Type": "image/png"})) as pictures:
        monkeypatch.setenv("WAYBOOK_PICTURES_URL", pictures.url)
        planner.click("Packing")  # away from the map, which would fetch streets
        for online in (False, True):
            planner.desk.save_preferences(planner.desk.preferences.but(online=online))
            cover = PlaceCover(planner.desk, place, 100)
            qtbot.addWidget(cover)
            cover.grab()
            planner.settle()
            assert (cover.grab().toImage().pixelColor(50, 40).name() == "#ff00ff") == online
            assert (cover.credit, len(pictures.requests)) == ((photo.credit, 1) if online else ("", 0))


def test_an_expense_is_noted_in_any_currency(planner):
    planner.click("Budget")
    planner.click("Add an expense")
    planner.type("What for", "Gelato")
    planner.type("Amount", "1,5")
    planner.click("Add")
    assert planner.sees("Write the amount as a number")
    planner.type("Amount", "1,200")
    planner.pick("Currency", "JPY")
    planner.click("Add")
    (expense,) = planner.trip.expenses
    assert (expense.amount.amount, expense.amount.currency) == (Decimal(1200), "JPY") and planner.sees("¥1,200 ≈")
    planner.click("Remove Gelato")
    assert not planner.trip.expenses


def test_the_packing_list_is_ticked_and_added_to(planner):
    planner.click("Packing")
    planner.type("Something else to pack", "Salt & pepper")
    planner.click("Add")
    planner.click("Salt & pepper")
    assert planner.trip.packed == {"Salt & pepper": True} and planner.sees("1 of ")
    planner.click("Undo")
    assert not planner.find("Salt & pepper", QCheckBox).isChecked()


def test_an_earlier_version_is_restored(planner):
    first = planner.trip
    for stop in stops(first, "sight")[:2]:
        planner.select(stop)
        planner.click("Remove")
    planner.click("History")
    planner.click_row(planner.find("Versions"), lambda version: version.change == "First plan")
    planner.click("Restore this version")
    assert planner.trip.days == first.days
    assert {"Hotels", "Schedule"} <= {bar.name for bar in planner.find("Timeline of the run").rows}
