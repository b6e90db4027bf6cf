"""Where a chosen model is served, and which key may go there."""

import os
import re
from urllib.parse import urlsplit

from planner.services.models.errors import ModelError
from planner.services.network import is_local
from planner.trip.preferences import ModelChoice

OLLAMA_PORT = 11434
OPENROUTER_ADDRESS = "https://openrouter.ai/api/v1"
# OLLAMA_HOST also tells the server where to listen, so it often holds "every interface", which nobody can call.
EVERY_INTERFACE = {"": "127.0.0.1", "0.0.0.0": "127.0.0.1", "::": "::1"}


def address_of(choice: ModelChoice) -> str:
    typed = choice.address.strip()
    if choice.provider == "ollama":
        address = _tidy(typed or os.environ.get("OLLAMA_HOST", ""), OLLAMA_PORT)
        return re.sub(r"/(api|v1)$", "", address)
    if choice.provider == "openrouter" and not typed:
        return openrouter_address()
    if not typed:
        raise ModelError("The model has no address. Give one in Preferences; most end in /v1.")
    address = _tidy(typed).removesuffix("/chat/completions")
    return address if urlsplit(address).path else f"{address}/v1"


def openrouter_address() -> str:
    return _tidy(os.environ.get("OPENROUTER_BASE_URL", "").strip() or OPENROUTER_ADDRESS)


def key_name(choice: ModelChoice) -> str:
    """What this choice's key is filed under. A key belongs to one server, so a new address never inherits it."""
    address = address_of(choice)
    if choice.provider == "openrouter" and address == openrouter_address():
        return "openrouter"
    return f"model at {urlsplit(address).netloc.rpartition('@')[2]}"


def _tidy(typed: str, usual_port: int | None = None) -> str:
    """A full address from one that may lack its scheme or port. Ollama's rule is kept: a scheme implies its port."""
    scheme, _, rest = typed.strip().strip("\"'").rpartition("://")
    try:
        parts = urlsplit(f"//[{rest}]" if rest.startswith("::") else f"//{rest}")
        port = parts.port or (None if scheme else usual_port)
        host = EVERY_INTERFACE.get(parts.hostname or "", parts.hostname or "")
        if scheme.lower() not in ("", "http", "https") or not re.fullmatch(r"[\w.:-]+", host):
            raise ValueError(typed)
    except ValueError:
        raise ModelError(
            f"“{typed.rpartition('@')[2]}” is not an address for a model. "
            "Write it as http://host:port, in Preferences or in the environment variable that it came from."
        ) from None
    login = "".join(parts.netloc.rpartition("@")[:2])
    place = login + (f"[{host}]" if ":" in host else host) + (f":{port}" if port else "")
    scheme = scheme.lower() or ("http" if usual_port or is_local(f"//{place}") else "https")
    return f"{scheme}://{place}{parts.path.rstrip('/')}"
