import pytest

from planner.assist.numbers import in_figures
from planner.assist.reading import read_rest
from planner.trip.request import Form
from tests.servers import filling_in, schema_of

EVERYTHING = set(Form.model_fields)


async def read(model, stand_in, words, field, said):
    stand_in.say({field: said})
    return getattr(await read_rest(model, f"Tokyo in May. {words}", words, {field}), field)


@pytest.mark.parametrize(
    ("words", "field", "said", "kept"),
    [
        ("we're skint", "style", "budget", "budget"),
        ("we don't want to be rushed", "pace", "relaxed", "relaxed"),
        ("my sister and her boyfriend are coming with me", "adults", "3", "3"),
        ("going with three old pals", "adults", "4", "4"),
        ("bringing the twins", "children", "2", "2"),
        ("got two grand to blow", "budget", "2000 USD", "2000"),
        ("we saved fifteen hundred quid", "budget", "1,500", "1500 GBP"),
        ("we're suckers for Old Bookshops", "interests", ["old bookshops", "museums"], "Old Bookshops"),
        ("spare us the karaoke", "dislikes", ["karaoke"], "karaoke"),
        ("I eat nothing with a face, no meat at all", "diet", "vegetarian", "vegetarian"),
        ("we are Leeds folk", "origin", "leeds", "Leeds"),
        ("we hold Kenyan papers", "passport", "Kenyan", "Kenyan"),
        ("never out of bed before ten", "earliest_start", "ten", "ten"),
        ("his knees are bad", "mobility", "limited", "limited"),
    ],
)
async def test_a_value_that_the_words_support_counts(model, stand_in, words, field, said, kept):
    assert await read(model, stand_in, words, field, said) == kept


@pytest.mark.parametrize(
    ("words", "field", "said"),
    [
        ("we're skint", "style", "luxury"),
        ("we're skint", "style", "not said"),
        ("skint, so nothing posh", "style", "luxury"),
        ("my sister and her boyfriend are coming with me", "adults", "2"),
        ("to visit my sister", "adults", "2"),
        ("my sister is coming with me. Grandpa's treat", "adults", "3"),
        ("got two grand to blow", "budget", "3000"),
        ("we can spend 200 a day", "budget", "200"),
        ("we are Leeds folk", "origin", "London"),
        ("we are Leeds folk", "origin", "Tokyo"),
        ("we love ramen but hate karaoke", "interests", ["karaoke"]),
        ("we love ramen but hate karaoke", "dislikes", ["ramen"]),
        ("we don't like karaoke", "interests", ["karaoke"]),
    ],
)
async def test_any_other_value_does_not(model, stand_in, words, field, said):
    assert await read(model, stand_in, words, field, said) is None


@pytest.mark.parametrize("pick", [lambda options: options[0], lambda options: options[-2]])
@pytest.mark.parametrize("text", ["London", "3000", "Tokyo", "the"])
async def test_a_model_that_fills_in_everything_adds_nothing(model, stand_in, text, pick):
    stand_in.say(filling_in(text, pick))
    unread = "we love the quirky stuff; a sensible plan from start to finish"
    assert await read_rest(model, f"Tokyo, {unread}", unread, EVERYTHING) == Form()
    assert len(stand_in.chats) == 1


async def test_only_wanted_fields_with_a_cue_are_asked_about(model, stand_in):
    await read_rest(model, "Tokyo, thanks a bunch", "thanks a bunch", EVERYTHING)
    assert not stand_in.requests
    await read_rest(model, "Tokyo, skint, we dawdle", "skint; we dawdle", EVERYTHING - {"pace"})
    assert list(schema_of(stand_in.chats[0])["properties"]) == ["style"]


def test_numbers_in_words_become_figures():
    words = "two thousand five hundred, 1.5k, twenty-one, a couple of grand, a hundred and ten, a grand day, often"
    assert in_figures(words) == "2500, 1500, 21, 2000, 110, a grand day, often"
