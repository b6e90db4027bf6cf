"""The chosen model, as the rest of the planner sees it. Clients are imported only when a model is opened."""

import asyncio
import json
import os
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from decimal import Decimal
from typing import TYPE_CHECKING, Any, TypeVar

from planner.services.models.answers import T, cut_to, estimate_tokens, read_answer, strict_schema, without_thinking
from planner.services.models.errors import Forbidden, ModelError, Rejected, TooSlow, UnusableAnswer
from planner.services.models.profiles import Abilities
from planner.services.network import tries
from planner.services.trace import Outcome, calling, tell
from planner.trip.errors import Refusal
from planner.trip.preferences import ModelChoice

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from langchain_core.messages import AIMessage
    from langchain_core.runnables import RunnableConfig

    from planner.services.models.server import Facts, Server

__all__ = ["Abilities", "Model", "ModelError", "choose_model", "open_model", "open_server"]

R = TypeVar("R")

UNSEEN: "RunnableConfig" = {"tags": ["nostream"]}  # keeps raw JSON out of a graph's stream of messages
THINKING_TOKENS = 1500  # extra room for a model that cannot stop thinking
TEMPLATE_TOKENS = 100  # what a chat template wraps around the messages
LOADING_SECONDS = 45
SLOWEST_PROMPT_RATE = 15  # tokens a second on a busy laptop; an online model gets a tenth of that time
SLOWEST_WRITING_RATE = 3
PAUSE_SECONDS = 20  # between two words, in overtime
OVERTIME = 3  # times the usual limit
REST_SECONDS = 30  # after a time-out, so that a hung model costs a plan one wait and not one for each call


def choose_model(spec: str) -> ModelChoice:
    provider, _, name = (part.strip() for part in spec.partition(":"))
    match provider.lower():
        case "none" if not name:
            return ModelChoice()
        case "ollama" if name:
            return ModelChoice(provider="ollama", name=name)
        case "openrouter" if name:
            return ModelChoice(provider="openrouter", name=name)
    raise Refusal(f"“{spec}” does not name a model. Write none, ollama:NAME or openrouter:NAME.")


def open_server(choice: ModelChoice, *, offline: bool) -> "Server":
    from planner.services.models.ollama import Ollama
    from planner.services.models.openai_style import Compatible, OpenRouter

    if choice.provider == "none":
        raise ModelError("No model is chosen. Choose one in Preferences.")
    kinds: dict[str, Callable[..., Server]] = {"ollama": Ollama, "openrouter": OpenRouter, "compatible": Compatible}
    return kinds[choice.provider](choice, offline=offline)


def open_model(choice: ModelChoice, *, offline: bool, fallback: ModelChoice | None = None) -> "Model | None":
    """Opens no connection. A fallback that working offline forbids is left out."""
    if choice.provider == "none":
        return None
    if not choice.name.strip():
        raise ModelError(f"No {choice.provider} model is named. Choose one in Preferences.")
    servers = [open_server(choice, offline=offline)]
    if fallback and fallback.provider != "none" and fallback.name and fallback != choice:
        with suppress(Forbidden):
            servers.append(open_server(fallback, offline=offline))
    return Model(servers)


class Model:
    def __init__(self, servers: list["Server"]) -> None:
        self._servers = servers
        self._current = servers[0]
        self._resting: dict[Server, tuple[float, TooSlow]] = {}

    @property
    def name(self) -> str:
        """Of the model that answered last, which is the first choice unless the fallback has taken over."""
        return self._current.name

    async def ask(self, schema: type[T], instructions: str, prompt: str, *, max_tokens: int) -> T:
        """An answer that fits the schema. Put what never changes in `instructions`: servers reuse a prompt's start."""
        return await self._on_first_that_works(lambda server: _ask(server, schema, instructions, prompt, max_tokens))

    async def abilities(self) -> Abilities:
        return (await self._on_first_that_works(lambda server: server.facts())).abilities

    async def chat_model(self) -> "BaseChatModel":
        """For tools and streaming. Its caller bounds the prompt and the time, and passes failures to `explain`."""
        return await self._on_first_that_works(lambda server: server.chat_model())

    def explain(self, error: BaseException) -> ModelError:
        return self._current.explain(error)

    async def aclose(self) -> None:
        for server in self._servers:
            await server.aclose()

    async def _on_first_that_works(self, work: Callable[["Server"], Awaitable[R]]) -> R:
        failures: list[ModelError] = []
        for server in self._servers:
            if failures:
                tell(f"{failures[-1]} Asking {server.name} instead.")
            until, failure = self._resting.get(server, (0, None))
            if failure and time.monotonic() < until:
                failures.append(failure)
                continue
            try:
                result = await work(server)
            except ModelError as error:
                failures.append(error)
                if isinstance(error, TooSlow):
                    self._resting[server] = (time.monotonic() + REST_SECONDS, error)
            else:
                self._current = server
                return result
        raise type(failures[0])(" The second model failed too. ".join(map(str, failures)))


def note_usage(outcome: Outcome, message: "AIMessage") -> None:
    """Copies a reply, its tokens and its cost into the trace."""
    outcome.reply = without_thinking(message.text)
    if usage := message.usage_metadata:
        outcome.prompt_tokens, outcome.generated_tokens = usage["input_tokens"], usage["output_tokens"]
    cost = (message.response_metadata.get("token_usage") or {}).get("cost")
    if isinstance(cost, int | float):
        outcome.cost = Decimal(str(cost))


async def _ask(server: "Server", schema: type[T], instructions: str, prompt: str, max_tokens: int) -> T:
    """Asks once, and once more with the schema spelt out when the server ignored or refused it."""
    facts = await server.facts()
    shape = strict_schema(schema)
    spelt_out = f"{instructions}\nReply with one JSON object that fits this schema: {json.dumps(shape)}"
    max_tokens += THINKING_TOKENS if facts.always_thinks else 0
    max_tokens = min(max_tokens, facts.abilities.context_tokens // 2)
    deadline = time.monotonic() + _seconds_allowed(facts, instructions + prompt, max_tokens)

    async def put(system: str, enforced: dict[str, Any] | None) -> T:
        messages = [("system", system), ("human", _fitted(server, facts, system, prompt, max_tokens))]
        return await tries()(_call, server, schema, messages, server.options(facts, enforced, max_tokens), deadline)

    try:
        return await put(instructions if facts.keeps_schema else spelt_out, shape)
    except (Rejected, _WrongShape) as error:
        tell(f"{server.name} did not answer in the form asked for. Asking once more.")
        return await put(spelt_out, None if isinstance(error, Rejected) else shape)


class _WrongShape(UnusableAnswer):
    """A whole answer that does not fit. One that ran out of room would only do so again, so it is not this."""


async def _call(
    server: "Server", schema: type[T], messages: list[tuple[str, str]], options: dict[str, Any], deadline: float
) -> T:
    with calling("model", server.name, "\n\n".join(text for _, text in messages)) as outcome:
        try:
            message = await _listen(await server.chat_model(), messages, options, deadline)
        except Exception as error:
            raise server.explain(error) from None
        note_usage(outcome, message)
        ending = message.response_metadata.get("done_reason") or message.response_metadata.get("finish_reason")
        if ending == "error":
            raise ModelError(f"{server.where} failed in mid-answer. Try again, or choose another model.", passing=True)
        answer = read_answer(schema, message.text, cut_short=ending == "length")
        if answer is None:
            kind = UnusableAnswer if ending == "length" else _WrongShape
            raise kind(
                f"{server.where} gave an answer from {server.name} that could not be used. "
                "Try again, or choose another model."
            )
        return answer


async def _listen(
    chat: "BaseChatModel", messages: list[tuple[str, str]], options: dict[str, Any], deadline: float
) -> "AIMessage":
    """A model that is still writing at the deadline is slow and not hung, so it gets some overtime."""
    loop = asyncio.get_running_loop()
    seconds = deadline - time.monotonic()
    usual_end, last_end = loop.time() + seconds, loop.time() + seconds * OVERTIME
    pieces = []
    async with asyncio.timeout_at(usual_end) as limit:
        if options.get("stream") is False:
            return await chat.ainvoke(messages, UNSEEN, **options)
        async for piece in chat.astream(messages, UNSEEN, **options):
            pieces.append(piece)
            limit.reschedule(min(max(usual_end, loop.time() + PAUSE_SECONDS), last_end))
    return sum(pieces[1:], pieces[0])


def _fitted(server: "Server", facts: "Facts", system: str, prompt: str, max_tokens: int) -> str:
    """Left to itself, Ollama silently drops the start of a long prompt, instructions and all."""
    room = facts.abilities.context_tokens - max_tokens - TEMPLATE_TOKENS - estimate_tokens(system)
    fitted = cut_to(prompt, room)
    if prompt and not fitted:
        raise ModelError(f"{server.where} has too little room in {server.name} for this. Choose a larger model.")
    if fitted != prompt:
        tell(f"{server.name} has room for only the first {len(fitted):,} of {len(prompt):,} characters.")
    return fitted


def _seconds_allowed(facts: "Facts", prompt: str, max_tokens: int) -> float:
    with suppress(KeyError, ValueError):
        return float(os.environ["WAYBOOK_MODEL_SECONDS"])
    tokens = min(estimate_tokens(prompt), facts.abilities.context_tokens)
    working = tokens / SLOWEST_PROMPT_RATE + max_tokens / SLOWEST_WRITING_RATE
    return LOADING_SECONDS + (working if facts.abilities.local or facts.abilities.small else working / 10)
