"""Getting an OpenRouter key through the browser (OAuth with PKCE)."""

import asyncio
import base64
import hashlib
import secrets
from collections.abc import Callable
from contextlib import aclosing, suppress
from urllib.parse import parse_qs, urlencode, urljoin, urlsplit

from planner.services.keys import set_key
from planner.services.models.errors import BadKey, ModelError, Unreachable
from planner.services.models.openai_style import OpenRouter
from planner.trip.preferences import ModelChoice

CODE_SECONDS = 600  # how long OpenRouter's codes last
REQUEST_SECONDS = 10  # browsers open spare connections and leave them silent
_HEAD = "HTTP/1.1 {}\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\n\r\n"


async def sign_in(open_url: Callable[[str], object]) -> bool:
    """Saves the key that the traveller grants. True when it is in the system keyring, as for `set_key`."""
    verifier = secrets.token_urlsafe(48)
    challenge = base64.urlsafe_b64encode(hashlib.sha256(verifier.encode()).digest()).rstrip(b"=").decode()
    async with aclosing(OpenRouter(ModelChoice(provider="openrouter"), offline=False)) as server:

        def visit(callback: str) -> None:
            query = {"callback_url": callback, "code_challenge": challenge, "code_challenge_method": "S256"}
            open_url(f"{urljoin(server.address, '/auth')}?{urlencode(query)}")

        try:
            code = await _code_from_browser(visit)
        except TimeoutError:
            raise ModelError(f"The sign-in to {server.where} was not finished in time. Sign in again.") from None
        if not code:
            raise BadKey(f"The sign-in to {server.where} was declined. Sign in again, or paste a key.")
        grant = {"code": code, "code_verifier": verifier, "code_challenge_method": "S256"}
        try:
            key = (await server.look_up("/auth/keys", grant)).get("key")
        except Unreachable:
            raise
        except ModelError:
            key = None
        if not key or not isinstance(key, str):
            raise BadKey(f"{server.where} did not accept the sign-in, which may have expired. Sign in again.")
    return await asyncio.to_thread(set_key, "openrouter", key)


async def _code_from_browser(visit: Callable[[str], None]) -> str:
    code: asyncio.Future[str] = asyncio.get_running_loop().create_future()
    # OpenRouter passes no `state`, so a secret path is what stops another page from answering in its place.
    path = f"/callback/{secrets.token_urlsafe(16)}"

    async def answer(reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(OSError, EOFError, ValueError, IndexError, asyncio.LimitOverrunError):
            request = await asyncio.wait_for(reader.readuntil(b"\r\n\r\n"), REQUEST_SECONDS)
            target = urlsplit(request.split()[1].decode())
            if target.path == path and not code.done():
                writer.write((_HEAD.format("200 OK") + "You can close this page and go back to Waybook.").encode())
                code.set_result(parse_qs(target.query).get("code", [""])[0])
            else:
                writer.write(_HEAD.format("404 Not Found").encode())
        writer.close()

    listener = await asyncio.start_server(answer, "127.0.0.1", 0)
    try:
        visit(f"http://localhost:{listener.sockets[0].getsockname()[1]}{path}")
        return await asyncio.wait_for(code, CODE_SECONDS)
    finally:
        listener.close()
