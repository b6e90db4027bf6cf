"""Models behind an OpenAI-style address, and OpenRouter, which adds prices, routing and privacy to that."""

import os
import re
from contextlib import suppress
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from pydantic import BaseModel, SecretStr, ValidationError

from planner.services.keys import get_key, key_variable
from planner.services.models.addresses import key_name
from planner.services.models.errors import (
    BadKey,
    DailyLimit,
    Forbidden,
    MissingModel,
    ModelError,
    NoCredit,
    Rejected,
    Unreachable,
    Withdrawn,
)
from planner.services.models.profiles import USUAL_CONTEXT_TOKENS, Abilities, is_cloud_name, is_small, profile_of
from planner.services.models.server import SILENCE_SECONDS, TEMPERATURE, Facts, ModelInfo, Server
from planner.services.network import USER_AGENT
from planner.trip.preferences import ModelChoice

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

NO_KEY = "none"  # given no key at all, the client would send the one in OPENAI_API_KEY
LOCAL_CONTEXT_TOKENS = 4096  # what local servers usually load a model with; this API has no way to ask for more
MILLION = 1_000_000


class _Entry(BaseModel):
    """A model as /models lists it. Only OpenRouter gives more than the id."""

    id: str
    name: str = ""
    context_length: int | None = None
    pricing: dict[str, Any] = {}
    supported_parameters: list[str] | None = None
    reasoning: dict[str, Any] | None = None

    def price(self, of: str) -> float | None:
        """For a million tokens. A router, whose price varies, gives a negative one."""
        with suppress(KeyError, TypeError, ValueError):
            if (each := float(self.pricing[of])) >= 0:
                return round(each * MILLION, 6)
        return None

    @property
    def free(self) -> bool:
        return self.id.endswith((":free", "/free")) or self.price("prompt") == self.price("completion") == 0

    def takes(self, parameter: str, *, unknown: bool) -> bool:
        return unknown if self.supported_parameters is None else parameter in self.supported_parameters


class Compatible(Server):
    title = "The model server"

    def __init__(self, choice: ModelChoice, *, offline: bool) -> None:
        super().__init__(choice, offline=offline)
        self._entry = _Entry(id=self.name)
        if offline and not self._abilities(self._entry).local:
            raise Forbidden(
                f"{self.where} is an online service, which working offline forbids. "
                f"Choose a model on this computer instead of {self.name}, or go online."
            )

    async def models(self) -> list[ModelInfo]:
        return [
            ModelInfo(
                name=entry.id,
                title=entry.name,
                abilities=can,
                prompt_price=entry.price("prompt"),
                generated_price=entry.price("completion"),
                free=entry.free or can.local,
                local=can.local,
            )
            for entry in await self._listed()
            for can in [self._abilities(entry)]
        ]

    def options(self, facts: Facts, schema: dict[str, Any] | None, max_tokens: int) -> dict[str, Any]:
        # These go in the raw body: LangChain would rename max_tokens, and throw away an answer that was cut short.
        body = self._usual_body()
        if urlsplit(self.address).hostname == "api.openai.com":
            body["max_completion_tokens"] = max_tokens
        elif self._entry.takes("max_tokens", unknown=True):
            body["max_tokens"] = max_tokens
        if schema and self._entry.takes("structured_outputs", unknown=True):
            shape = {"name": "answer", "strict": True, "schema": schema}
            body["response_format"] = {"type": "json_schema", "json_schema": shape}
        return {"extra_body": body, "stream": False}

    def _usual_body(self) -> dict[str, Any]:
        takes_temperature = self._entry.takes("temperature", unknown=not self.profile.always_thinks)
        return {"temperature": TEMPERATURE} if takes_temperature else {}

    async def _listed(self) -> list[_Entry]:
        listing = await self.look_up("/models")
        try:
            return [_Entry.model_validate(entry) for entry in listing["data"] or ()]
        except (KeyError, TypeError, ValidationError) as error:
            raise self.explain(error) from None

    def _abilities(self, entry: _Entry) -> Abilities:
        profile = profile_of(entry.id)
        return Abilities(
            tools=entry.takes("tools", unknown=profile.tools),
            thinking=entry.takes("reasoning", unknown=profile.thinking),
            small=is_small(entry.id),
            free_quota=entry.free,
            local=self.choice.provider == "compatible" and self.local and not is_cloud_name(entry.id),
            context_tokens=entry.context_length or (LOCAL_CONTEXT_TOKENS if self.local else USUAL_CONTEXT_TOKENS),
        )

    async def _find_facts(self) -> Facts:
        entry = self._entry
        keeps_schema = entry.takes("structured_outputs", unknown=not self.profile.ignores_schema)
        # Where thinking cannot be switched off, the answer needs room for it.
        always_thinks = bool(entry.reasoning.get("mandatory")) if entry.reasoning else self.profile.thinking
        return Facts(self._abilities(entry), keeps_schema, always_thinks)

    def _key(self) -> str | None:
        key = get_key(key_name(self.choice))
        if key and not re.fullmatch(r"[!-~]+", key):
            raise self._bad_key()
        return key

    def _headers(self) -> dict[str, str]:
        key = self._key()
        return super()._headers() | ({"Authorization": f"Bearer {key}"} if key else {})

    def _build_chat(self, facts: Facts) -> "BaseChatModel":
        import openai
        from langchain_openai import ChatOpenAI

        key = self._key()
        blocking = openai.DefaultHttpxClient(trust_env=not self.local, follow_redirects=False)
        client = openai.DefaultAsyncHttpxClient(trust_env=not self.local, follow_redirects=False)
        self._open.callback(blocking.close)
        self._open.push_async_callback(client.aclose)
        return ChatOpenAI(
            model=self.name,
            base_url=self.address,
            api_key=SecretStr(key or NO_KEY),
            default_headers={"User-Agent": USER_AGENT},
            extra_body=self._usual_body(),
            http_client=blocking,
            http_async_client=client,
            http_socket_options=(),
            openai_proxy=None,
            use_responses_api=False,
            stream_usage=True,
            timeout=SILENCE_SECONDS,
            max_retries=0,
        )

    def _bad_key(self) -> ModelError:
        variable = key_variable(key_name(self.choice))
        step = f"Correct {variable}" if os.environ.get(variable) else "Give a valid one in Preferences"
        return BadKey(f"{self.where} needs a key, and has none that it accepts. {step}.")

    def _known_refusal(self, status: int, message: str) -> ModelError | None:
        if status == 401 or (status in (400, 403) and re.search(r"api.?key", message, re.I)):
            return self._bad_key()
        if status == 402 or (status == 429 and "billing" in message):
            return NoCredit(f"{self.where} says that your credit has run out. Add some, or choose a free model.")
        if status == 429 and re.search(r"per.day|daily", message, re.I):
            return DailyLimit(
                f"{self.where} says that your daily limit for {self.name} is used up. "
                "Wait until tomorrow, or choose another model."
            )
        if status == 404 and "model" in message.lower():
            return MissingModel(f"{self.where} does not have the model {self.name}. Choose another in Preferences.")
        return None


class OpenRouter(Compatible):
    title = "OpenRouter"

    def options(self, facts: Facts, schema: dict[str, Any] | None, max_tokens: int) -> dict[str, Any]:
        options = super().options(facts, schema, max_tokens)
        body = options["extra_body"]
        if "response_format" in body:
            body["provider"]["require_parameters"] = True
        if self._entry.takes("reasoning", unknown=False):
            body["reasoning"] = {"effort": "low" if facts.always_thinks else "none"}
        return options

    def _usual_body(self) -> dict[str, Any]:
        return super()._usual_body() | {"provider": {} if self.choice.may_keep_prompts else {"data_collection": "deny"}}

    async def _find_facts(self) -> Facts:
        if not self.local and "Authorization" not in (await self.client()).headers:
            raise self._bad_key()
        try:
            self._entry = next((entry for entry in await self._listed() if entry.id == self.name), self._entry)
        except (Unreachable, BadKey):
            raise
        except ModelError:
            pass  # the list only refines the request; the model may well answer without it
        return await super()._find_facts()

    def _known_refusal(self, status: int, message: str) -> ModelError | None:
        if status == 404 and "data policy" in message:
            return ModelError(
                f"{self.where} has no provider of {self.name} that meets your privacy choices. Choose another model, "
                "or allow providers that keep prompts, in Preferences and at https://openrouter.ai/settings/privacy."
            )
        if status == 404 and "requested parameters" in message:
            return Rejected(f"{self.where} has no provider of {self.name} for this request. Choose another model.")
        if (status == 404 and re.search(r"model|endpoints|unavailable", message, re.I)) or "valid model" in message:
            return Withdrawn(
                f"{self.where} does not offer {self.name}: it has been withdrawn, or the name is wrong. "
                "Choose another model in Preferences."
            )
        return super()._known_refusal(status, message)
