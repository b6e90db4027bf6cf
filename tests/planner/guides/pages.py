"""Invented pages, as pack records, as wikitext, and behind a stand-in for Wikimedia's API."""

import json
from datetime import date
from xml.sax.saxutils import escape

from planner.atlas.gazetteer import find
from planner.guides.page import Page
from tests.servers import Reply

TODAY = date(2027, 1, 4)
SIGHTS = ("Salt Museum", "Heron Castle", "Lantern Cathedral", "Weavers Square", "Otter Park", "Copper Bridge")


def town(name, country=None):
    return find(name, country)[0]


def listing(name, kind="see", **fields):
    return {"kind": kind, "name": name, **fields}


def record(title, at, listings=None, revision=7, **fields):
    """Listings with no `lat` of their own stand in a row, 550 m apart."""
    listings = [listing(name) for name in SIGHTS] if listings is None else listings
    pinned = [{"lat": at.lat + 0.005 * n, "lon": at.lon, **each} for n, each in enumerate(listings)]
    url = f"https://en.wikivoyage.org/w/index.php?title={title.replace(' ', '_')}&oldid={revision}"
    where = {"title": title, "country": at.country, "lat": at.lat, "lon": at.lon}
    return where | {"revision_url": url, "listings": pinned, **fields}


def page(*arguments, **fields):
    return Page.model_validate(record(*arguments, **fields))


def keep(library, *pages, origin="pack"):
    return library.shelf.keep(pages, origin, TODAY)


def pack(*records):
    return "".join(json.dumps(each, ensure_ascii=False) + "\n" for each in records).encode()


def wikitext(at, sights=SIGHTS, status="usablecity", more=""):
    lines = [
        f"* {{{{see|name={name}|lat={at.lat + 0.005 * n}|long={at.lon}|wikidata=Q{n + 1}|content=Old and fine.}}}}"
        for n, name in enumerate(sights)
    ]
    return "\n".join(["A town.", more, "==See==", *lines, f"{{{{geo|{at.lat}|{at.lon}}}}}{{{{{status}}}}}"])


def dump(articles, wiki="enwikivoyage"):
    pages = "".join(
        f"<page><title>{escape(title)}</title><ns>{10 * title.startswith('Template:')}</ns><id>1</id>"
        + "<redirect title='x'/>" * text.startswith("#REDIRECT")
        + "<revision><id>99</id><timestamp>2026-06-07T13:23:53Z</timestamp><contributor><id>5</id></contributor>"
        f"<text>{escape(text)}</text></revision></page>"
        for title, text in articles.items()
    )
    start = '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/">'
    return f"{start}<siteinfo><dbname>{wiki}</dbname></siteinfo>{pages}</mediawiki>".encode()


class Wiki:
    """Answers for Wikivoyage and Wikidata. It gives one article's text a reply, so clients must follow `continue`."""

    def __init__(self):
        self.articles = {}
        self.nearby = []
        self.entities = {}
        self.revision = 100

    def __call__(self, request):
        query = request.query
        if query["action"] == "wbgetentities":
            return Reply({"entities": {id: self.entities.get(id, {"missing": ""}) for id in query["ids"].split("|")}})
        if query.get("list") == "geosearch":
            return Reply({"query": {"geosearch": [{"title": title} for title in self.nearby]}})
        if query.get("list") == "allpages":
            below = [{"title": title} for title in self.articles if title.startswith(query["apprefix"])]
            return Reply({"query": {"allpages": below}})
        titles = query["titles"].split("|")
        known, turn = [title for title in titles if title in self.articles], int(query.get("rvcontinue", 0))
        pages = [{"title": title, "missing": title not in known} for title in titles if title not in known[turn:][:1]]
        pages += [{"title": title, "revisions": [self._revision(title)]} for title in known[turn:][:1]]
        onward = {"continue": {"rvcontinue": str(turn + 1), "continue": "||"}} if known[turn + 1 :] else {}
        return Reply({"query": {"pages": pages}, **onward})

    def _revision(self, title):
        slots = {"main": {"content": self.articles[title]}}
        return {"revid": self.revision, "timestamp": "2026-06-07T13:23:53Z", "slots": slots}
