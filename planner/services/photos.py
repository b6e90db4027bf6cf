"""Pictures of places: those that a service gave, and Wikimedia's, each with its credit. Neither needs a key."""

import html
import re
from datetime import timedelta
from typing import Any
from urllib.parse import urlsplit

from rapidfuzz import fuzz

from planner.services.fetched import fetched, line
from planner.services.http import Service, Web
from planner.services.wikivoyage import API, GAP_SECONDS, WIKIVOYAGE
from planner.trip.place import Photo, Place
from planner.trip.source import Source
from planner.trip.text import fold

FRESH_FOR = timedelta(days=90)
WIDTH = "500"  # pixels; Wikimedia serves only a few widths
SEARCH_METRES = "1500"
MOST_ARTICLES = "50"
SAME_NAME = 88  # similarity out of 100
# A guide pack or a service could name any address, and fetching it would tell a stranger about the trip.
PICTURE_HOSTS = (".wikimedia.org", ".googleusercontent.com", ".gstatic.com", ".serpapi.com", ".ticketm.net")
CREDIT = Source(kind="live", name="Wikimedia Commons")

WIKIPEDIA = Service("Wikipedia", "https://en.wikipedia.org", GAP_SECONDS, at_once=1, error_in=WIKIVOYAGE.error_in)
COMMONS = Service(
    "Wikimedia Commons", "https://commons.wikimedia.org", GAP_SECONDS, at_once=1, error_in=WIKIVOYAGE.error_in
)
PICTURES = Service("Pictures", at_once=1)  # it has an address only when the environment gives it one


async def picture_of(web: Web, place: Place) -> tuple[bytes, str] | None:
    """The picture and its credit. None when there is none that is surely of this place."""
    photo = await _photo_of(web, place)
    if photo is None or not (address := _allowed(photo.url)):
        return None
    return (await web.get_bytes(PICTURES, address, fresh_for=FRESH_FOR)).data, photo.credit


async def _photo_of(web: Web, place: Place) -> Photo | None:
    if place.photo:
        return place.photo
    file = await _article_picture(web, place)
    return await _on_commons(web, file) if file else None


async def _article_picture(web: Web, place: Place) -> str | None:
    """The file that leads the Wikipedia article of this name at this position."""
    if place.point is None:
        return None
    near = {"generator": "geosearch", "ggscoord": f"{place.lat:.4f}|{place.lon:.4f}", "ggsradius": SEARCH_METRES}
    wanted = {"ggslimit": MOST_ARTICLES, "prop": "pageimages", "piprop": "name", "pilimit": MOST_ARTICLES}

    def best(data: Any, _: Source) -> str | None:
        pictures = [(_likeness(page["title"], place), page.get("pageimage", "")) for page in _pages(data)]
        likeness, file = max(pictures, default=(0, ""))
        return str(file) if likeness >= SAME_NAME else None

    return fetched(WIKIPEDIA, await _query(web, WIKIPEDIA, near | wanted), CREDIT, best).data


async def _on_commons(web: Web, file: str) -> Photo | None:
    query = {"prop": "imageinfo", "iiprop": "url|extmetadata", "iiurlwidth": WIDTH, "titles": f"File:{file}"}
    return fetched(COMMONS, await _query(web, COMMONS, query), CREDIT, _credited).data


async def _query(web: Web, service: Service, query: dict[str, str]) -> Any:
    params = {"action": "query", "format": "json", "formatversion": "2", **query}
    return await web.get_json(service, service.url(API), params, fresh_for=FRESH_FOR)


def _pages(data: Any) -> list[Any]:
    return list(data.get("query", {}).get("pages", ()))


def _likeness(title: str, place: Place) -> float:
    bare = re.split(r", | \(", title)[0]  # "Pantheon, Rome"
    return max(fuzz.token_sort_ratio(fold(each), fold(name)) for each in (title, bare) for name in place.names)


def _credited(data: Any, source: Source) -> Photo | None:
    """A picture whose licence is not stated is not used."""
    info: dict[str, Any] = next((page["imageinfo"][0] for page in _pages(data) if page.get("imageinfo")), {})

    def field(name: str) -> str:
        return line(html.unescape(re.sub(r"<[^<>]*>", "", info.get("extmetadata", {}).get(name, {}).get("value", ""))))

    if not (licence := field("LicenseShortName")):
        return None
    credit = ", ".join(filter(None, (field("Attribution") or field("Artist"), licence, CREDIT.name)))
    return Photo(url=info.get("thumburl") or info["url"], credit=credit)


def _allowed(url: str) -> str | None:
    parts = urlsplit(url)
    if not f".{parts.hostname}".endswith(PICTURE_HOSTS):
        return None
    base = PICTURES.url() or f"https://{parts.hostname}"
    return base + parts._replace(scheme="", netloc="", fragment="").geturl()
