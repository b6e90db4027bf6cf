"""asyncio, loaded when it is first used. The first paint needs none of it, and would wait a tenth longer for it."""

import importlib.util
import sys
from typing import TYPE_CHECKING

__all__ = ["asyncio"]

if TYPE_CHECKING or "asyncio" in sys.modules:
    import asyncio
else:
    _spec = importlib.util.find_spec("asyncio")
    _spec.loader = importlib.util.LazyLoader(_spec.loader)
    asyncio = sys.modules["asyncio"] = importlib.util.module_from_spec(_spec)
    _spec.loader.exec_module(asyncio)
