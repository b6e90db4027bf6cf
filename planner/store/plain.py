"""Checkpoints as compressed plain data, so that renaming a class never breaks a stored trip."""

from collections.abc import Callable
from typing import Any

import zstandard
from cachetools import LRUCache
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.types import Interrupt, Send
from pydantic_core import from_json, to_json, to_jsonable_python

from planner.trip.value import Value

COMPRESSED = "+zstd"
WORTH_REMEMBERING = 1000  # bytes of JSON
MOST_REMEMBERED = 24_000_000  # room for the longest trip and the version before it


class PlainSerializer:
    """Each value is stored as its JSON, in bytes.

    Most of a checkpoint is as it was in the one before. Values never change, so the large ones are remembered beside
    their JSON, and are neither written out nor validated twice.
    """

    def __init__(self) -> None:
        self._packer = JsonPlusSerializer(allowed_msgpack_modules=None)
        # By the value's identity, and by its JSON.
        self._recent = LRUCache[int | bytes, tuple[Value, bytes]](MOST_REMEMBERED, getsizeof=lambda pair: len(pair[1]))

    def dumps_typed(self, obj: Any) -> tuple[str, bytes]:
        kind, data = self._packer.dumps_typed(_in_channels(obj, self._written))
        return kind + COMPRESSED, zstandard.ZstdCompressor(write_checksum=True).compress(data)

    def loads_typed(self, data: tuple[str, bytes]) -> Any:
        kind, packed = data
        stored = self._packer.loads_typed((kind.removesuffix(COMPRESSED), zstandard.decompress(packed)))
        return _in_channels(stored, self._read)

    def _written(self, value: Any) -> Any:
        if not isinstance(value, Value):
            return to_jsonable_python(value, serialize_unknown=True)
        pair = self._recent.get(id(value)) or (value, to_json(value, serialize_unknown=True))
        if WORTH_REMEMBERING < len(pair[1]) < MOST_REMEMBERED:
            self._recent[id(value)] = self._recent[pair[1]] = pair
        return pair[1]

    def _read(self, stored: Any) -> Any:
        if not isinstance(stored, bytes):
            return stored
        return pair[0] if (pair := self._recent.get(stored)) else from_json(stored)


def _in_channels(obj: Any, convert: Callable[[Any], Any]) -> Any:
    """`obj` is a whole checkpoint, or one write to a channel."""
    if isinstance(obj, dict) and "channel_values" in obj:
        return obj | {"channel_values": _throughout(obj["channel_values"], convert)}
    return _throughout(obj, convert)


def _throughout(value: Any, convert: Callable[[Any], Any]) -> Any:
    """LangGraph's own markers stay as they are."""
    match value:
        case Interrupt():
            return value
        case Send():
            return Send(value.node, _throughout(value.arg, convert))
        case dict():
            return {key: _throughout(item, convert) for key, item in value.items()}
        case list() | tuple():
            return [_throughout(item, convert) for item in value]
    return convert(value)
