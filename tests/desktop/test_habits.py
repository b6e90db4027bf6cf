"""Shortcuts, contrast, accessible names, links and locales."""

from datetime import date, time
from decimal import Decimal
from pathlib import Path

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtGui import QColor, QDesktopServices, QKeySequence
from PySide6.QtWidgets import QAbstractButton, QAbstractItemView, QComboBox, QLineEdit, QWidget

from desktop import wording
from desktop.actions import ACTIONS, PAGES
from desktop.theme.colours import SCHEMES
from desktop.widgets.controls import open_link
from planner.trip.money import Money

TEXT_ON = {
    "ink": ("canvas", "surface", "sunken", "accent_soft", "warning_soft", "danger_soft"),
    "muted": ("canvas", "surface", "sunken", "accent_soft", "sky"),
    "accent": ("canvas", "surface", "accent_soft"),
    "warning": ("surface", "warning_soft"),
    "danger": ("surface", "danger_soft"),
    "on_accent": ("accent", "accent_hover"),
    "on_frame": ("frame", "frame_raised"),
    "on_frame_muted": ("frame", "frame_raised"),
    "frame": ("sun",),
}


def contrast(one, other):
    """As WCAG 2 defines it."""

    def luminance(name):
        channels = [c / 12.92 if c <= 0.04045 else ((c + 0.055) / 1.055) ** 2.4 for c in QColor(name).getRgbF()[:3]]
        return sum(weight * c for weight, c in zip((0.2126, 0.7152, 0.0722), channels, strict=True))

    darker, lighter = sorted(map(luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


@pytest.mark.parametrize("scheme", SCHEMES)
def test_text_has_enough_contrast(scheme):
    named, days = SCHEMES[scheme]["named"], SCHEMES[scheme]["days"]
    pairs = [(named[text], named[ground]) for text, grounds in TEXT_ON.items() for ground in grounds]
    pairs += [(day, named[other]) for day in days for other in ("on_accent", "surface")]
    assert [pair for pair in pairs if contrast(*pair) < 4.5] == []


def test_no_two_actions_share_keys_and_the_manual_lists_them(qapp):
    keys = [QKeySequence(action.keys).toString() for action in ACTIONS if action.keys]
    manual = (Path(__file__).parents[2] / "docs" / "window.md").read_text(encoding="utf-8")
    assert len(keys) == len(set(keys))
    assert [each for each in keys if f"`{each}`" not in manual] == []


def test_every_control_on_every_page_has_a_name(planner):
    planner.press("Ctrl+I")
    kinds = (QAbstractButton, QAbstractItemView, QComboBox, QLineEdit)
    for title in PAGES.values():
        planner.click(title)
        shown = [each for each in planner.window.findChildren(QWidget) if isinstance(each, kinds) and each.isVisible()]
        assert [
            each for each in shown if each.focusPolicy() != Qt.FocusPolicy.NoFocus and not each.accessibleName()
        ] == []


def test_the_window_remembers_its_panes(planner):
    planner.press("Ctrl+I")
    planner.window.centralWidget().moveSplitter(260, 1)
    planner.restart()
    planner.plan()
    assert planner.window.sidebar.width() == 260 and planner.days.ideas.isVisible()


def test_only_web_links_open(monkeypatch):
    opened = []
    monkeypatch.setattr(QDesktopServices, "openUrl", lambda url: opened.append(url.toString()))
    for address in ("file:///tmp/notes.txt", "mailto:a@example.org", "https://example.org/a?b=c", "notes.txt"):
        open_link(address)
    assert opened == ["https://example.org/a?b=c"]


@pytest.fixture
def speaking():
    def forget():
        for function in vars(wording).values():
            if hasattr(function, "cache_clear"):
                function.cache_clear()

    def use(name):
        QLocale.setDefault(QLocale(name))
        forget()

    yield use
    use("en_GB")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("en_GB", ["Mon 11 Oct", "15:30", "€1,234.50", "1.6 km", "20°"]),
        ("en_US", ["Mon, Oct 11", "3:30 PM", "€1,234.50", "1 mi", "68°"]),
        ("de_DE", ["Mo., 11. Okt.", "15:30", "1.234,50 €", "1,6 km", "20°"]),
    ],
)
def test_dates_numbers_and_units_follow_the_locale(speaking, name, expected):
    speaking(name)
    shown = [
        wording.short_day(date(2027, 10, 11)),
        wording.clock(time(15, 30)),
        wording.money(Money(amount=Decimal("1234.5"), currency="EUR")),
        wording.distance(1.61, "locale"),
        wording.temperature(20, "locale"),
    ]
    assert [" ".join(each.split()) for each in shown] == expected


def test_a_stop_shows_the_hours_of_its_own_day(speaking):
    speaking("en_GB")
    hours = "09:00-16:00; Apr-Aug 09:00-12:00,14:00-18:00; Mo off"
    assert wording.hours_on(hours, date(2027, 5, 4)) == "Open 09:00–12:00, 14:00–18:00"
    assert wording.hours_on(hours, date(2027, 5, 3)) == "Closed that day"
    assert wording.hours_on("24/7", date(2027, 5, 3)) == "Open all day"
