"""Checkpoints as compressed plain data, so that renaming a class never breaks a stored trip."""

from typing import Any

import zstandard
from langgraph.checkpoint.serde.jsonplus import JsonPlusSerializer
from langgraph.types import Interrupt, Send
from pydantic_core import to_jsonable_python

COMPRESSED = "+zstd"


class PlainSerializer:
    def __init__(self) -> None:
        self._packer = JsonPlusSerializer(allowed_msgpack_modules=None)

    def dumps_typed(self, obj: Any) -> tuple[str, bytes]:
        if isinstance(obj, dict) and "channel_values" in obj:
            obj = obj | {"channel_values": {name: _plain(value) for name, value in obj["channel_values"].items()}}
        else:
            obj = _plain(obj)
        kind, data = self._packer.dumps_typed(obj)
        return kind + COMPRESSED, zstandard.ZstdCompressor(write_checksum=True).compress(data)

    def loads_typed(self, data: tuple[str, bytes]) -> Any:
        kind, packed = data
        return self._packer.loads_typed((kind.removesuffix(COMPRESSED), zstandard.decompress(packed)))


def _plain(value: Any) -> Any:
    """LangGraph's own markers stay as they are."""
    if isinstance(value, Send):
        return Send(value.node, _plain(value.arg))
    if isinstance(value, Interrupt):
        return value
    if isinstance(value, list | tuple) and any(isinstance(item, Send | Interrupt) for item in value):
        return [_plain(item) for item in value]
    return to_jsonable_python(value, serialize_unknown=True)
