import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from opening_hours import validate

from planner.guides.listings.hours import read_hours

USUAL = (("10:00", "17:00"),)


@pytest.mark.parametrize(
    ("text", "hours"),
    [
        ("Daily 9AM–5PM", "09:00-17:00"),
        ("24 hours", "24/7"),
        ("M-F 11:30-2PM, 5-9:30PM; Sa Su noon-midnight", "Mo-Fr 11:30-14:00,17:00-21:30; Sa-Su 12:00-24:00"),
        ("W-M from 10.00 to 18.00", "Mo,We-Su 10:00-18:00"),
        ("10 a.m. - 4 p.m. Tue-Sat, 1-4 p.m. Sun", "Tu-Sa 10:00-16:00; Su 13:00-16:00"),
        ("Tu-Su 10:00-18:00, Th until 21:00", "Tu-We,Fr-Su 10:00-18:00; Th 10:00-21:00"),
        ("10:30-11PM", "10:30-23:00"),
        ("F Sa 22:00-04:00", "Fr-Sa 22:00-04:00"),
        ("18:00-late", "18:00+"),
        ("sunrise to sunset", "sunrise-sunset"),
        ("Daily except Mondays 09:00-16:00", "09:00-16:00; Mo off"),
        ("9AM-5PM (last entry 4:30PM), closed Thanksgiving, 25 Dec", "09:00-17:00; Nov Th[4] off; Dec 25 off"),
        ("Apr-Oct: M-F 09:00-18:00, Sa 10:00-14:00", "Apr-Oct Mo-Fr 09:00-18:00; Apr-Oct Sa 10:00-14:00"),
        ("09:00-19:00 (May-Sep), 09:00-16:00 (Oct-Apr)", "May-Sep 09:00-19:00; Oct-Apr 09:00-16:00"),
        ("15 Mar-Oct 31: 10:00-16:00", "Mar 15-Oct 31 10:00-16:00"),
        (
            "Jul-Aug: Sa 10:00-20:00; rest of year: Su 10:00-16:00",
            "Su 10:00-16:00; Jul-Aug off; Jul-Aug Sa 10:00-20:00",
        ),
        ("Sa Su and holidays 10:00-15:00", "Sa-Su 10:00-15:00; PH 10:00-15:00"),
        ("Daily 10AM-10PM, brunch Su 10AM-2PM", "10:00-22:00"),
    ],
)
def test_reads(text, hours):
    assert read_hours(text, "US") == hours


@pytest.mark.parametrize(
    "text",
    [
        "",
        "Summer 9AM-8PM, winter 10AM-4PM",
        "10:00-16:00, by appointment only",
        "First Sunday of the month 10:00-14:00",
        "Park 06:00-22:00, museum 10:00-17:00",
        "11PM-9PM",
        "5:30-10:00",
        "Feb 30-Mar 5 10:00-12:00",
        "Su closed 12:00-13:00",
        "Box office 10AM-6PM",
        "10:00-17:00 " * 100,
    ],
)
def test_leaves_the_doubtful_unknown(text):
    assert read_hours(text, "US", USUAL) is None


def test_days_alone_keep_their_closings_and_say_that_the_times_are_assumed():
    assert read_hours("Closed Tuesdays") is None
    assert read_hours("Closed Tuesdays", usual=USUAL) == '10:00-17:00 open "times assumed"; Tu off'
    assert read_hours("May-Oct", usual=USUAL) == 'May-Oct 10:00-17:00 open "times assumed"'


PIECES = "M|Tu-Su|daily|closed|Apr-Oct|Dec 25|31|9AM|-|10:00-17:00|5-9PM|noon|dusk|late|until|from|,|;|(|)|rest of year"


@settings(max_examples=500)
@given(st.lists(st.sampled_from(PIECES.split("|")) | st.text(max_size=3), max_size=9).map(" ".join))
def test_any_text_gives_valid_hours_or_none(text):
    hours = read_hours(text, "GB", USUAL)
    assert hours is None or validate(hours)
