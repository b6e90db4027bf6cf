"""What Preferences needs to set a model up: finding, listing, downloading, testing and loading."""

import json
import time
from collections.abc import AsyncIterator
from contextlib import aclosing, suppress
from typing import Any, Literal

from planner.services.models.chat import open_model, open_server
from planner.services.models.errors import MissingModel, ModelError, NotInstalled
from planner.services.models.ollama import Ollama
from planner.services.models.profiles import Abilities
from planner.services.models.server import ModelInfo
from planner.services.network import quoted, shown
from planner.services.trace import langsmith
from planner.trip.preferences import ModelChoice
from planner.trip.text import counted
from planner.trip.value import Value

__all__ = [
    "RECOMMENDED",
    "ModelInfo",
    "OllamaStatus",
    "PullProgress",
    "find_ollama",
    "list_models",
    "pull_model",
    "try_model",
    "warm_up",
]

RECOMMENDED = ModelInfo(
    name="qwen3.5:4b",
    size=3_390_000_000,
    abilities=Abilities(tools=True, thinking=True, local=True),
    free=True,
    local=True,
)
USUAL_OLLAMA = ModelChoice(provider="ollama")


class OllamaStatus(Value):
    state: Literal["not installed", "not running", "no model", "ready"]
    address: str
    message: str  # with the next step
    models: tuple[ModelInfo, ...] = ()


class PullProgress(Value):
    status: str  # in Ollama's words
    completed: int = 0  # bytes, over all the layers seen so far
    total: int = 0


class _Ready(Value):
    ready: bool


async def list_models(choice: ModelChoice) -> list[ModelInfo]:
    """The models that can chat, by name. Only the choice's provider and address count."""
    if choice.provider == "none":
        return []
    async with aclosing(open_server(choice, offline=False)) as server:
        return sorted(await server.models(), key=lambda model: model.name)


async def try_model(choice: ModelChoice, *, offline: bool) -> str:
    """Makes one tiny call, and says how it went or raises ModelError."""
    model = open_model(choice, offline=offline)
    if model is None:
        return "No model is chosen. Waybook plans from its own data."
    started = time.monotonic()
    async with aclosing(model):
        await model.chat_model()  # imports LangChain off the event loop, before langsmith() would on it
        with langsmith(False):
            await model.ask(_Ready, 'Reply in JSON, with "ready" true or false.', "Are you ready?", max_tokens=20)
        local = (await model.abilities()).local
    privacy = (
        "What you ask stays on your own computer or network."
        if local
        else "It is not local: what you ask is sent online."
    )
    return f"{model.name} answered in {time.monotonic() - started:.1f} s. {privacy}"


async def find_ollama(choice: ModelChoice = USUAL_OLLAMA) -> OllamaStatus:
    address = ""
    try:
        async with aclosing(Ollama(choice, offline=False)) as server:
            address = shown(server.address)
            models = tuple(await server.models())
    except ModelError as error:
        missing = isinstance(error, NotInstalled)
        return OllamaStatus(state="not installed" if missing else "not running", address=address, message=str(error))
    if not models:
        message = f"{server.where} has no model yet. Download one: {RECOMMENDED.name} is recommended."
        return OllamaStatus(state="no model", address=address, message=message)
    message = f"{server.where} has {counted(len(models), 'model')}."
    return OllamaStatus(state="ready", address=address, message=message, models=models)


async def pull_model(choice: ModelChoice, name: str) -> AsyncIterator[PullProgress]:
    """Has Ollama download a model. Cancelling stops it, and pulling again resumes."""
    layers: dict[str, tuple[int, int]] = {}
    async with aclosing(Ollama(choice.but(provider="ollama", name=name), offline=False)) as server:
        try:
            async with (await server.client()).stream("POST", "/api/pull", json={"model": name}) as response:
                if not response.is_success:
                    await response.aread()
                    response.raise_for_status()
                async for line in response.aiter_lines():
                    progress = _progress(server, json.loads(line), layers)
                    yield progress
                    if progress.status == "success":
                        return
        except Exception as error:
            raise server.explain(error) from None
        raise ModelError(f"{server.where} stopped before {name} was complete. Download it again to resume.")


def _progress(server: Ollama, line: dict[str, Any], layers: dict[str, tuple[int, int]]) -> PullProgress:
    if error := line.get("error"):
        if "does not exist" in error:
            raise MissingModel(f"{server.where} found no model called {server.name} to download. Check the name.")
        raise ModelError(
            f"{server.where} could not download {server.name}. "
            f"Check the connection and the free disk space, then download again to resume.{quoted(error)}"
        )
    if "digest" in line:
        layers[line["digest"]] = (line.get("completed", 0), line.get("total", 0))
    total = sum(size for _, size in layers.values())
    completed = total if line["status"] == "success" else sum(done for done, _ in layers.values())
    return PullProgress(status=line["status"], completed=completed, total=total)


async def warm_up(choice: ModelChoice) -> None:
    """Loads a local Ollama model while the traveller types. A failure is left for the first real call to report."""
    if choice.provider == "ollama" and choice.name:
        with suppress(ModelError):
            async with aclosing(Ollama(choice, offline=True)) as server:
                await server.load()
