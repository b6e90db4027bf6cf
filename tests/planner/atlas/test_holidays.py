from datetime import date

import pytest

from planner.atlas.gazetteer import find
from planner.atlas.holidays import public_holidays


def test_holidays_are_in_english_and_include_both_ends():
    found = public_holidays(find("Tokyo")[0], date(2027, 11, 3), date(2027, 11, 23))
    assert found == {date(2027, 11, 3): "Culture Day", date(2027, 11, 23): "Labor Thanksgiving Day"}


def test_a_stay_may_span_the_new_year():
    found = public_holidays(find("Paris")[0], date(2027, 12, 24), date(2028, 1, 2))
    assert list(found) == [date(2027, 12, 25), date(2028, 1, 1)]


@pytest.mark.parametrize(
    ("keeps", "does_not", "day"),
    [
        ("Munich", "Berlin", date(2027, 1, 6)),
        ("Edinburgh", "London", date(2027, 11, 30)),
        ("Barcelona", "Madrid", date(2027, 9, 11)),
        ("Florence", "Rome", date(2027, 6, 24)),
        ("Boston", "Chicago", date(2027, 4, 19)),
    ],
)
def test_a_state_or_town_has_its_own(keeps, does_not, day):
    assert public_holidays(find(keeps)[0], day, day)
    assert not public_holidays(find(does_not)[0], day, day)
