"""One chosen model on its server: what the providers have in common."""

import asyncio
import json
from abc import ABC, abstractmethod
from contextlib import AsyncExitStack
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

import httpx

from planner.services.models.addresses import address_of
from planner.services.models.errors import ModelError, Rejected, TooSlow, Unreachable, UnusableAnswer
from planner.services.models.profiles import Abilities, profile_of
from planner.services.network import USER_AGENT, is_local, quoted, retry_after, shown
from planner.trip.preferences import ModelChoice
from planner.trip.value import Value

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

LOOK_UP_SECONDS = 10  # for anything but a model's answer
SILENCE_SECONDS = 300  # the longest gap in an answer, for callers that stream and set no limit of their own
TEMPERATURE = 0.1
PASSING_STATUSES = (408, 429, 500, 502, 503, 504)
# The OpenAI client has an HTTP library of its own, so errors are known by name, which also saves importing it.
TIMEOUTS = {"TimeoutError", "TimeoutException", "APITimeoutError"}
BROKEN_CONNECTIONS = {"ConnectionError", "TransportError", "APIConnectionError"}


class ModelInfo(Value):
    name: str
    title: str = ""
    size: int | None = None  # bytes on disk
    abilities: Abilities = Abilities()
    prompt_price: float | None = None  # US dollars for a million tokens
    generated_price: float | None = None
    free: bool = False
    local: bool = False


@dataclass(frozen=True)
class Facts:
    abilities: Abilities
    keeps_schema: bool = True  # otherwise the prompt has to spell the schema out
    always_thinks: bool = False


class Server(ABC):
    title: str

    def __init__(self, choice: ModelChoice, *, offline: bool) -> None:
        self.choice = choice
        self.name = choice.name.strip()
        self.offline = offline
        self.address = address_of(choice)
        self.local = is_local(self.address)
        self.profile = profile_of(self.name)
        self._facts: Facts | None = None
        self._chat: BaseChatModel | None = None
        self._client: httpx.AsyncClient | None = None
        self._building = asyncio.Lock()
        self._open = AsyncExitStack()

    @property
    def where(self) -> str:
        return f"{self.title} at {shown(self.address)}"

    @abstractmethod
    async def models(self) -> list[ModelInfo]: ...

    @abstractmethod
    def options(self, facts: Facts, schema: dict[str, Any] | None, max_tokens: int) -> dict[str, Any]:
        """The arguments of one call to the chat model."""

    @abstractmethod
    async def _find_facts(self) -> Facts: ...

    @abstractmethod
    def _build_chat(self, facts: Facts) -> "BaseChatModel":
        """Runs on a thread, since importing and building a client takes up to seconds."""

    @abstractmethod
    def _known_refusal(self, status: int, message: str) -> ModelError | None: ...

    def _headers(self) -> dict[str, str]:
        return {"User-Agent": USER_AGENT}

    def _unreachable(self) -> ModelError:
        return Unreachable(f"{self.where} cannot be reached. Check the address and the connection, then try again.")

    async def facts(self) -> Facts:
        if self._facts is None:
            self._facts = await self._find_facts()
        return self._facts

    async def chat_model(self) -> "BaseChatModel":
        facts = await self.facts()
        async with self._building:
            if self._chat is None:
                self._chat = await asyncio.to_thread(self._build_chat, facts)
            return self._chat

    async def client(self) -> httpx.AsyncClient:
        async with self._building:
            if self._client is None:
                self._client = await asyncio.to_thread(self._build_client)
                self._open.push_async_callback(self._client.aclose)
            return self._client

    def _build_client(self) -> httpx.AsyncClient:
        return httpx.AsyncClient(
            base_url=self.address, headers=self._headers(), trust_env=not self.local, timeout=SILENCE_SECONDS
        )

    async def look_up(self, path: str, body: dict[str, Any] | None = None, *, seconds: float = 0) -> dict[str, Any]:
        """A GET, or with a body a POST, whose answer is a JSON object."""
        try:
            client = await self.client()
            async with asyncio.timeout(seconds or LOOK_UP_SECONDS):
                response = await client.request("GET" if body is None else "POST", path, json=body)
            return {**response.raise_for_status().json()}
        except Exception as error:
            raise self.explain(error) from None

    def explain(self, error: BaseException) -> ModelError:
        """Whatever a client raised, as a sentence. A library's own text is never used, as it may hold a key."""
        if isinstance(error, ModelError):
            return error
        kinds = {kind.__name__ for kind in type(error).__mro__}
        if kinds & TIMEOUTS:
            return TooSlow(f"{self.where} did not answer in time. Try again, or choose a faster model.")
        if kinds & BROKEN_CONNECTIONS:
            return self._broken_off() if kinds & {"ReadError", "RemoteProtocolError"} else self._unreachable()
        if not (refusal := _refusal_in(error)):
            return UnusableAnswer(
                f"{self.where} sent something that is not a model's answer. Check the address, then try again."
            )
        status, message, wait = refusal
        return self._known_refusal(status, message) or self._other_refusal(status, message, wait)

    def _broken_off(self) -> ModelError:
        return Unreachable(f"{self.where} broke off before {self.name} had answered. Try again.", passing=True)

    def _other_refusal(self, status: int, message: str, wait: float | None) -> ModelError:
        if status in (400, 422):
            return Rejected(f"{self.where} refused the request for {self.name}. Try another model.{quoted(message)}")
        cause = {429: "is busy", 200: "failed in mid-answer"}.get(status, f"failed with error {status}")
        return ModelError(
            f"{self.where} {cause}. Try again shortly, or choose another model than {self.name}.{quoted(message)}",
            passing=status in (200, *PASSING_STATUSES),
            retry_after=wait,
        )

    async def aclose(self) -> None:
        self._chat = self._client = None
        await self._open.aclose()


def _refusal_in(error: BaseException) -> tuple[int, str, float | None] | None:
    """The status, message and wait that the server gave. An error that came inside an answer has status 200."""
    response = getattr(error, "response", None)
    if response is not None and response.status_code >= 300:
        return response.status_code, _message_in(response.text), retry_after(response.headers)
    if hasattr(error, "error") and hasattr(error, "status_code"):  # Ollama's client; -1 in mid-stream
        return max(error.status_code, 200), _message_in(error.error), None
    body = getattr(error, "body", None) or next(iter(error.args), None)
    if isinstance(body, dict):
        return body["code"] if isinstance(body.get("code"), int) else 200, _message_in(body), None
    return None


def _message_in(body: Any) -> str:
    if isinstance(body, dict):
        return _message_in(body.get("error") or body.get("message") or "")
    try:
        return _message_in({**json.loads(body)})
    except (ValueError, TypeError):
        return str(body)
