import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from planner.guides.intake.wikitext import NoDestination, read_article
from planner.services.wikivoyage import Article
from tests.outside import outside

ARTICLE = """{{pagebanner|x.jpg}}'''Saltby''' is a [[port|harbour town]].<ref>A book</ref> [[File:a.jpg|thumb|A quay]]
==Get in==
* {{see|name=Saltby Station|lat=1|long=2}}
==See==
{{see also|Castles}}
* {{see | name=[[Salt]] Museum <!-- check --> | lat=1.01 | long=2.01 | price={{EUR|5}} | url=javascript:alert(1)
 | content=Has ''the'' [https://example.org largest] pan &amp; rake.{{dead link|2020}} }}
* {{marker|name=Heron Rock|lat=x|long=2}} – a crag {{km|3}} north.
* {{see|name=}}
==Eat==
===Mid-range===
* {{listing|name=The Net|url=https://example.org/net}}
{{geo|1|2|zoom=12}}{{IsPartOf|Salt_Coast}}{{outlinecity}}"""


def read(text, title="Saltby"):
    return read_article(Article(title=title, revision=5, revised=None, text=text))


def test_reads_listings_and_prose_as_plain_text():
    page = read(ARTICLE)
    museum, rock, net = page.listings
    assert (page.lat, page.lon, page.intro, page.city) == (1, 2, "Saltby is a harbour town.", "")
    assert (museum.name, museum.price, museum.url) == ("Salt Museum", "EUR 5", "")
    assert museum.description == "Has the largest pan & rake."
    assert (rock.kind, rock.point, rock.description) == ("see", None, "a crag 3 km north.")
    assert (net.kind, net.tier, net.url) == ("eat", "mid-range", "https://example.org/net")


def test_a_district_belongs_to_its_city_whatever_its_title():
    assert read(ARTICLE.replace("outlinecity", "usabledistrict")).city == "Salt Coast"


@pytest.mark.parametrize("text", ["{{disamb}}", ARTICLE.replace("outlinecity", "guideitinerary"), "{{usablecity}}"])
def test_other_pages_are_told_apart(text):
    with pytest.raises(NoDestination):
        read(text)


def real(name):
    return read(outside(f"data/places/wikitext/{name}.wikitext").read_text(encoding="utf-8"), name.replace("_", "/"))


def test_a_huge_city_names_its_districts():
    assert {"Boston/Downtown", "Boston/North End", "Boston/Charlestown"} <= set(real("Boston").districts)


def test_real_pages_leave_no_markup():
    calls = json.loads(outside("data/places/wikitext/Rhodes.api.json").read_bytes())["calls"]
    rhodes = read(calls[1]["response"]["query"]["pages"][0]["revisions"][0]["slots"]["main"]["content"])
    for page in (rhodes, real("Tokyo_Roppongi"), real("Bangkok_Rattanakosin")):
        text = " ".join([page.intro, *(f"{each.name} {each.description} {each.price}" for each in page.listings)])
        assert len(page.listings) > 30
        assert not any(mark in text for mark in ("{{", "[[", "''", "<!--", "&nbsp;"))


PIECES = [
    "{{",
    "}}",
    "[[",
    "]]",
    "|",
    "=",
    "\n",
    "==See==\n",
    "{{see|name=A",
    "{{marker|name=B}}",
    "<b>",
    "&#xD800;",
    "x",
]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_broken_markup_never_costs_the_rest_of_the_page(text):
    page = read(f"{ARTICLE}\n{text}")
    assert page.model_dump_json()
    assert page.listings[0].name == "Salt Museum"
