"""Models served by Ollama."""

import asyncio
import re
import shutil
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, Any

from pydantic import BaseModel, ValidationError

from planner.services.models.errors import (
    BadKey,
    Forbidden,
    MissingModel,
    ModelError,
    NotEnoughMemory,
    NotInstalled,
    Unreachable,
)
from planner.services.models.profiles import USUAL_CONTEXT_TOKENS, Abilities, is_cloud_name, is_small, profile_of
from planner.services.models.server import SILENCE_SECONDS, TEMPERATURE, Facts, ModelInfo, Server
from planner.services.network import is_this_computer, quoted
from planner.trip.preferences import ModelChoice

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

SMALL_CONTEXT_TOKENS = 4096  # small models are chosen for want of memory, and context costs memory
KEEP_LOADED = "15m"
# An app started from the desktop does not get the shell's PATH.
USUAL_PLACES = (
    "/Applications/Ollama.app",
    "/opt/homebrew/bin/ollama",
    "/usr/local/bin/ollama",
    "~/AppData/Local/Programs/Ollama/ollama.exe",
)


class _Details(BaseModel):
    parameter_size: str = ""
    context_length: int | None = None


class _Entry(BaseModel):
    """A model as /api/tags or /api/show describes it."""

    name: str = ""
    size: int | None = None
    details: _Details = _Details()
    capabilities: list[str] | None = None
    remote_host: str = ""
    remote_model: str = ""
    model_info: dict[str, Any] | None = None

    @property
    def cloud(self) -> bool:
        return bool(self.remote_host or self.remote_model) or is_cloud_name(self.name)

    @property
    def context_tokens(self) -> int:
        info = self.model_info or {}
        longest = info.get(f"{info.get('general.architecture')}.context_length") or self.details.context_length
        wanted = SMALL_CONTEXT_TOKENS if is_small(self.name, self.details.parameter_size) else USUAL_CONTEXT_TOKENS
        return min(wanted, int(longest or wanted))


def is_installed() -> bool:
    return bool(shutil.which("ollama")) or any(Path(place).expanduser().exists() for place in USUAL_PLACES)


class Ollama(Server):
    title = "Ollama"

    def __init__(self, choice: ModelChoice, *, offline: bool) -> None:
        super().__init__(choice, offline=offline)
        if offline and is_cloud_name(self.name):
            raise self._not_local()

    async def version(self) -> str:
        return str((await self.look_up("/api/version")).get("version", ""))

    async def models(self) -> list[ModelInfo]:
        entries = await asyncio.gather(*map(self._completed, await self._installed()))
        return [
            ModelInfo(name=entry.name, size=entry.size, abilities=can, free=not entry.cloud, local=can.local)
            for entry in entries
            if entry.capabilities is None or "completion" in entry.capabilities
            for can in [self._abilities(entry)]
        ]

    async def load(self) -> None:
        """With the context size that calls will use, or the first call would load it all over again."""
        context = (await self.facts()).abilities.context_tokens
        body = {"model": self.name, "messages": [], "stream": False, "keep_alive": KEEP_LOADED}
        await self.look_up("/api/chat", body | {"options": {"num_ctx": context}}, seconds=SILENCE_SECONDS)

    def options(self, facts: Facts, schema: dict[str, Any] | None, max_tokens: int) -> dict[str, Any]:
        context = facts.abilities.context_tokens
        return {
            "format": schema,
            "options": {"num_ctx": context, "num_predict": max_tokens, "temperature": TEMPERATURE},
        }

    async def _installed(self) -> list[_Entry]:
        listing = await self.look_up("/api/tags")
        try:
            return [_Entry.model_validate(entry) for entry in listing["models"] or ()]
        except (KeyError, TypeError, ValidationError) as error:
            raise self.explain(error) from None

    async def _completed(self, entry: _Entry) -> _Entry:
        """Older versions list no abilities. Asking about a cloud model could reach ollama.com, so that is left."""
        if entry.capabilities is None and not entry.cloud:
            with suppress(ModelError, ValidationError):
                more = await self.look_up("/api/show", {"model": entry.name})
                return _Entry.model_validate(entry.model_dump() | more)
        return entry

    def _abilities(self, entry: _Entry) -> Abilities:
        profile, said = profile_of(entry.name), entry.capabilities
        return Abilities(
            tools=profile.tools if said is None else "tools" in said,
            thinking=profile.thinking if said is None else "thinking" in said,
            small=is_small(entry.name, entry.details.parameter_size),
            local=self.local and not entry.cloud,
            context_tokens=entry.context_tokens,
        )

    async def _find_facts(self) -> Facts:
        names = (self.name.lower(), f"{self.name.lower()}:latest")
        listed = (entry for entry in await self._installed() if entry.name.lower() in names)
        entry = await self._completed(next(listed, _Entry(name=self.name)))
        if self.offline and entry.cloud:
            raise self._not_local()
        keeps_schema = not (entry.cloud or self.profile.ignores_schema)
        if keeps_schema and self.profile.schema_from_ollama:
            keeps_schema = tuple(map(int, re.findall(r"\d+", await self.version()))) >= self.profile.schema_from_ollama
        return Facts(self._abilities(entry), keeps_schema, self.profile.always_thinks)

    def _build_chat(self, facts: Facts) -> "BaseChatModel":
        from langchain_ollama import ChatOllama

        chat = ChatOllama(
            model=self.name,
            base_url=self.address,
            num_ctx=facts.abilities.context_tokens,
            temperature=TEMPERATURE,
            reasoning=self.profile.think_level or False,  # left out, thinking would be on
            keep_alive=KEEP_LOADED,
            client_kwargs={"trust_env": not self.local, "timeout": SILENCE_SECONDS, "follow_redirects": False},
        )
        # ChatOllama has no close of its own.
        self._open.callback(chat._client.close)
        self._open.push_async_callback(chat._async_client.close)
        return chat

    def _not_local(self) -> ModelError:
        return Forbidden(
            f"{self.name} is a cloud model: {self.where} would send your request to ollama.com, "
            "which working offline forbids. Choose a model that is on this computer."
        )

    def _unreachable(self) -> ModelError:
        if not is_this_computer(self.address):
            return super()._unreachable()
        if is_installed():
            return Unreachable(f"{self.where} is not running. Start the Ollama app, or run “ollama serve”.")
        return NotInstalled(
            f"{self.where} cannot be reached, and does not seem to be installed. "
            "Get it from https://ollama.com/download and start it."
        )

    def _known_refusal(self, status: int, message: str) -> ModelError | None:
        if re.search(r"more (system )?memory|out of memory|(unable|failed) to allocate|signal: killed", message, re.I):
            return NotEnoughMemory(
                f"{self.where} has not enough memory for {self.name}. "
                f"Close other programs, or choose a smaller model.{quoted(message)}"
            )
        if status == 404 and "model" in message:
            return MissingModel(
                f"{self.where} does not have the model {self.name}. "
                f"Download it in Preferences or with “ollama pull {self.name}”, or choose another."
            )
        if status == 401:
            return BadKey(f"{self.where} wants you to sign in for {self.name}. Do so in Ollama, or choose another.")
        return None
