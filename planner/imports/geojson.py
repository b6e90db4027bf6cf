"""Places in GeoJSON, such as Google Takeout's starred places."""

from collections.abc import Iterator
from typing import Any

from planner.imports.contents import Item, LeftOut, check_count
from planner.imports.fields import fields_in, one_line, place_from
from planner.imports.maps import A_LINE
from planner.imports.positions import position

GOOGLES_OWN_COMMENT = "No location information is available for this saved place"
NESTED = ("location", "geo coordinates")  # where Takeout keeps a place's name, address and position


def features_in(data: Any) -> list[Any]:
    """Empty when it is not GeoJSON."""
    if isinstance(data, dict) and isinstance(data.get("features"), list):
        return list(data["features"])
    listed = data if isinstance(data, list) else [data]
    return [each for each in listed if isinstance(each, dict) and each.get("type") == "Feature"]


def read_features(features: list[Any]) -> Iterator[Item]:
    check_count(len(features))
    for number, feature in enumerate(features, 1):
        where, parts = f"Feature {number}", feature if isinstance(feature, dict) else {}
        fields = fields_in(_flat(parts.get("properties")))
        match parts.get("geometry"):
            case {"type": "Point", "coordinates": [lon, lat, *_]} | {
                "type": "MultiPoint",
                "coordinates": [[lon, lat, *_]],
            }:
                if position(lat, lon) or "lat" not in fields:
                    fields |= {"lat": str(lat), "lon": str(lon)}
            case {"type": str(shape)} if shape != "Point":
                yield LeftOut(one_line(fields.get("name", "")) or where, A_LINE)
                continue
        yield from place_from(fields, where)


def _flat(properties: Any) -> dict[str, str]:
    flat: dict[str, str] = {}
    for key, value in properties.items() if isinstance(properties, dict) else ():
        if isinstance(value, dict) and key.lower() in NESTED:
            flat = _flat(value) | flat
        elif isinstance(value, str | int | float) and value != GOOGLES_OWN_COMMENT:
            flat[key] = str(value)
    return flat
