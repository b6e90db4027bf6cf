import pytest
from PySide6.QtCore import QLocale

from desktop import wording
from tests.trips import FLORENCE


@pytest.fixture
def german():
    def speak(name):
        QLocale.setDefault(QLocale(name))
        for cached in (wording.locale, wording.money, wording._day):
            cached.cache_clear()

    speak("de_DE")
    yield
    speak("en_GB")


async def test_the_planners_sums_and_dates_follow_the_locale_and_nothing_else_changes(app, german):
    trip = await app.plan(FLORENCE)
    german_text = wording.localised("1,250.50 EUR or 90–1,200 EUR on Tue 12 Oct, by 13 Oct", trip)
    assert german_text.replace("\xa0", " ") == "1.250,50 € or 90 €–1.200 € on Di., 12. Okt., by 13. Okt."
    others = "Gate 12 FLR, 12 Oct 1492 Street, 20 May, ref A100 EUR"
    assert wording.localised(others, trip) == others
