"""Someone at the real window, who finds things by the names that a screen reader would give them."""

import asyncio
from contextlib import contextmanager

import qasync
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QDialog, QLabel, QWidget

from desktop.days.dragging import carrying
from desktop.days.rows import StopRow
from desktop.widgets.blocks import BlockPage
from desktop.window import Window
from tests.trips import in_future

PATIENCE_MS = 30_000
FLORENCE = f"Florence, 4 days from {in_future(100)}, 2 people"


@contextmanager
def asyncio_on_qt(application):
    """Coroutines run whenever Qt handles events, as they do in the product."""
    loop = qasync.QEventLoop(application)
    asyncio.events._set_running_loop(loop)
    try:
        yield loop
    finally:
        asyncio.events._set_running_loop(None)
        loop.close()


class Traveller:
    def __init__(self, qtbot):
        self._qtbot = qtbot
        self.window = None

    def open(self, wait=True):
        self.window = Window()
        self.window.resize(1280, 720)
        self.window.show()
        self.window.start()
        self.come_back()
        if wait:
            self.wait_for(lambda: self.window.furnished)
            self.settle()
        return self

    def come_back(self):
        self.window.activateWindow()
        self.wait_for(lambda: self.front.isActiveWindow())  # a dialog may open first, and keeps the focus

    def quit(self):
        if self.window:
            window, self.window = self.window, None
            window.close()
            closing = asyncio.ensure_future(window.desk.close())
            self.wait_for(closing.done)
            closing.result()
            window.deleteLater()

    def restart(self):
        self.quit()
        self.open()

    @property
    def desk(self):
        return self.window.desk

    @property
    def trip(self):
        return self.desk.trip

    @property
    def days(self):
        return self.window.trip.days

    @property
    def toast(self):
        return self.window.toast.message.text if self.window.toast.isVisible() else ""

    @property
    def front(self):
        return next((each for each in self.window.findChildren(QDialog) if each.isVisible()), self.window)

    def wait_for(self, condition):
        self._qtbot.waitUntil(lambda: bool(condition()), timeout=PATIENCE_MS)

    def settle(self):
        self.wait_for(
            lambda: self.desk.tasks.idle and not any(page.building for page in self.window.findChildren(BlockPage))
        )

    def all_named(self, name, kind=QWidget):
        return [each for each in self.front.findChildren(kind) if each.isVisible() and _name_of(each) == name]

    def find(self, name, kind=QWidget):
        self.wait_for(lambda: self.all_named(name, kind))
        return self.all_named(name, kind)[0]

    def sees(self, words):
        return any(words in label.text() for label in self.front.findChildren(QLabel) if label.isVisible())

    def click(self, name, wait=True):
        button = self.find(name, QAbstractButton)
        assert button.isEnabled(), f"{name} is disabled"
        QTest.mouseClick(button, Qt.MouseButton.LeftButton, pos=QPoint(8, button.height() // 2))
        if wait:
            self.settle()

    def type(self, name, text):
        field = self.find(name)
        field.setFocus()
        field.selectAll()
        QTest.keyClick(field, Qt.Key.Key_Backspace)
        QTest.keyClicks(field, text)
        return field

    def press(self, keys):
        if self.front is self.window:
            self.come_back()
        QTest.keySequence(self.front.focusWidget() or self.front, QKeySequence(keys))
        self.settle()

    def pick(self, name, title):
        choice = self.find(name)
        choice.setCurrentIndex(choice.findText(title, Qt.MatchFlag.MatchStartsWith))
        assert choice.currentText().startswith(title)
        choice.activated.emit(choice.currentIndex())
        self.settle()

    def plan(self, text=FLORENCE, wait=True):
        self.window.new_trip()
        self.type("Describe your trip", text)
        self.click("Plan my trip", wait)
        return self.trip

    def area_of(self, rows, wanted):
        rows.doItemsLayout()
        index = rows.model().index(next(position for position, row in enumerate(rows.rows) if wanted(row)))
        last = rows.model().index(len(rows.rows) - 1)  # a long list is measured in batches
        self.wait_for(lambda: rows.visualRect(last).isValid())
        rows.scrollTo(index, rows.ScrollHint.PositionAtCenter)
        return rows.visualRect(index)

    def click_row(self, rows, wanted):
        QTest.mouseClick(rows.viewport(), Qt.MouseButton.LeftButton, pos=self.area_of(rows, wanted).center())
        rows.setFocus()

    def select(self, stop):
        self.click_row(self.days.days, _is(stop))

    def drop_before(self, stop, kind):
        """The far end of a drag. Qt's offscreen platform cannot carry one, so its events are sent as Qt would."""
        self.drop_on(self.days.days, self.area_of(self.days.days, _is(stop)).topLeft() + QPoint(150, 4), kind)

    def drop_on(self, rows, point, kind):
        data = carrying(kind)
        how = (Qt.DropAction.MoveAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
        for event in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
            QApplication.sendEvent(rows.viewport(), event(QPointF(point), *how))
            rows.viewport().repaint()
        self.settle()


def _is(stop):
    return lambda row: isinstance(row, StopRow) and row.stop.id == stop.id


def _name_of(widget):
    return widget.accessibleName() or (widget.text() if isinstance(widget, QAbstractButton) else "")
