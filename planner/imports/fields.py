"""Makes a saved place from named fields, whichever format they come from."""

import re
import unicodedata
from collections.abc import Iterator, Mapping
from functools import lru_cache

from planner.imports.contents import Item, LeftOut, Remark
from planner.imports.positions import Position, name_in_link, position, position_in, position_in_link
from planner.trip.place import PlaceKind
from planner.trip.saved import SavedPlace
from planner.trip.source import web_address
from planner.trip.text import fold

LONGEST_NAME = 300  # characters
LONGEST_HEADING = 40
# Of two headings for one field, the earlier counts. Notes are joined instead.
HEADINGS = {
    "name": "name, title, place name, location name, business name, place, places, names, sight, attraction, poi, "
    "venue, activity, what, label, titel, titre, titulo, titolo, nom, nombre, nome, naam, ort, lieu, lugar, luogo",
    "note": "note, notes, description, desc, comment, comments, cmt, remarks, details, notiz, notizen, beschreibung, "
    "kommentar, commentaire, nota, notas, descripcion, descrizione, comentario, commento, notitie",
    "address": "address, full address, street address, adresse, direccion, indirizzo, endereco, adres, location",
    "url": "url, google maps url, link, google maps link, maps link, google maps, website",
    "lat": "latitude, lat, breitengrad, breite, latitud, latitudine, y",
    "lon": "longitude, lon, lng, long, langengrad, lange, longitud, longitudine, x",
    "position": "coordinates, coords, lat lon, lat lng, lat long, latlng, latitude longitude, gps, position, wkt",
    "category": "kind, category, type, tags, kategorie, categorie, categoria",
}
KIND_WORDS: dict[PlaceKind, str] = {
    "restaurant": "restaurants?|ristorante|restaurante|trattoria|osteria|pizzeria|bistro|brasserie|taverna|izakaya"
    "|ramen|sushi|meal|eat|food",
    "cafe": "cafes?|caffe|coffee|bakery",
    "bar": "bars?|pubs?",
    "hostel": "hostels?",
    "hotel": "hotels?|ryokan|guesthouse|accommodation|stay",
    "museum": "museums?|museo|musee|museu",
    "viewpoint": "viewpoints?|lookout|mirador|miradouro",
    "park": "parks?|parc|parco|parque",
    "market": "markets?|mercato|mercado",
    "beach": "beach|playa|praia|plage",
}
_RANKED = {word: (field, rank) for field, words in HEADINGS.items() for rank, word in enumerate(words.split(", "))}
_KINDS = {kind: re.compile(rf"\b(?:{words})\b") for kind, words in KIND_WORDS.items()}
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\u200b\ufeff]")


@lru_cache(maxsize=1024)
def field_of(heading: str) -> tuple[str, int] | None:
    """The field that a heading stands for, and its rank. A unit in brackets, as in "Latitude (°N)", is passed over."""
    return _RANKED.get(fold(heading.partition("(")[0])) if len(heading) <= LONGEST_HEADING else None


def fields_in(values: Mapping[str, str]) -> dict[str, str]:
    fields: dict[str, str] = {}
    known = sorted(
        (found, value.strip()) for key, value in values.items() if (found := field_of(key)) and value.strip()
    )
    for (field, _), value in known:
        if field not in fields:
            fields[field] = value
        elif field == "note" and value not in fields[field]:
            fields[field] += f"\n{value}"
    return fields


def one_line(text: str) -> str:
    return " ".join(_clean(text).split())


def place_from(fields: Mapping[str, str], where: str) -> Iterator[Item]:
    """`where` names the row or feature, for one that has no name of its own."""
    url, address = fields.get("url", ""), one_line(fields.get("address", ""))
    name = one_line(fields.get("name", "")) or address or one_line(name_in_link(url))
    written = [fields[field] for field in ("lat", "lon", "position") if fields.get(field)]
    at = _position(fields)
    if not (name or at):
        yield LeftOut(where, "It has neither a name nor a position.")
        return
    if len(name) > LONGEST_NAME:
        yield LeftOut(f"{name[:60]}…", f"It is too long for a name: the limit is {LONGEST_NAME} characters.")
        return
    if at is None and re.search(r"[^0., ]", "".join(written)):
        yield Remark(
            name, f"“{one_line(', '.join(written))[:60]}” is not a latitude and longitude, so it is unlocated."
        )
    lat, lon = at or (None, None)
    yield SavedPlace(
        name=name or f"Pin at {lat:.5f}, {lon:.5f}",
        note="\n".join(_clean(fields.get("note", "")).strip().splitlines()),
        address="" if position_in(address) else address,
        url=one_line(url) if web_address(url) else None,
        lat=lat,
        lon=lon,
        kind=_kind(fields.get("category", "")[:LONGEST_NAME]) or _kind(name) or "other",
    )


def _position(fields: Mapping[str, str]) -> Position | None:
    return (
        position(fields.get("lat", ""), fields.get("lon", ""))
        or position_in(fields.get("position", ""))
        or position_in_link(fields.get("url", ""))
        or (position_in(address) if "." in (address := fields.get("address", "")) else None)
    )


def _kind(text: str) -> PlaceKind | None:
    words = fold(text)
    return next((kind for kind, pattern in _KINDS.items() if pattern.search(words)), None) if words else None


def _clean(text: str) -> str:
    return unicodedata.normalize("NFC", _UNPRINTABLE.sub("", text))
