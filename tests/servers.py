"""Loopback stand-ins for outside services and models, with delays and faults.

with Server() as server:
    server.on("/rates", Reply(status=500), Reply({"rate": 2}))  # in turn; the last one repeats

with ModelServer({"ready": True}) as model:  # speaks both Ollama's API and OpenAI's
    open_model(model.choice("ollama"), offline=True)
"""

import json
import socket
import threading
import time
from collections import deque
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

from planner.trip.preferences import ModelChoice
from tests.outside import outside


@dataclass(frozen=True)
class Reply:
    body: object = b""  # bytes and text go as they are; anything else as JSON
    status: int = 200
    headers: dict = field(default_factory=dict)
    delay: float = 0  # seconds
    drip: float = 0  # seconds after each line of the body
    cut_after: int | None = None  # bytes sent before the connection drops

    @property
    def content(self):
        if isinstance(self.body, bytes):
            return self.body
        return (self.body if isinstance(self.body, str) else json.dumps(self.body)).encode()


@dataclass(frozen=True)
class Received:
    method: str
    path: str
    query: dict
    headers: dict  # with lower-case names
    body: bytes

    @property
    def json(self):
        return json.loads(self.body)


HANG = Reply(delay=3600)  # until the server closes
FAULTS = {
    "hanging": HANG,
    "401": Reply({"error": "unauthorized"}, 401),
    "429": Reply({"error": "slow down"}, 429, {"Retry-After": "0"}),
    "500": Reply({"error": "internal error"}, 500),
    "html": Reply("<html><body>Sign in to this network</body></html>", headers={"Content-Type": "text/html"}),
    "empty": Reply(),
    "cut short": Reply({"message": {"content": "a" * 200}}, cut_after=30),
    "wrong shape": Reply([{"unexpected": True}]),
}


def sample(name, status=200):
    """A recorded reply of a real service, such as "openrouter/error_401.json"."""
    kind = "text/event-stream" if name.endswith(".sse") else "application/json"
    return Reply(outside(f"services/samples/{name}").read_bytes(), status, {"Content-Type": kind})


def refused_address():
    """A loopback address that nothing listens on."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return f"http://127.0.0.1:{probe.getsockname()[1]}"


class Script:
    """Steps taken in turn, the last one for ever. A step may be a function of the request."""

    def __init__(self, steps):
        self._steps = deque(steps)
        self._lock = threading.Lock()

    def __call__(self, request):
        with self._lock:
            step = self._steps.popleft() if len(self._steps) > 1 else self._steps[0]
        return step(request) if callable(step) else step


class Server:
    """Runs on threads, so it serves coroutines, Qt and other processes alike."""

    def __init__(self):
        self.requests = []
        self.most_at_once = 0
        self._at_once = 0
        self._lock = threading.Lock()
        self._scripts = {}
        self._closing = threading.Event()
        self._http = _Listener(("127.0.0.1", 0), _Handler)
        self._http.stand_in = self
        self.url = f"http://127.0.0.1:{self._http.server_port}"
        threading.Thread(target=self._http.serve_forever, args=(0.01,), daemon=True).start()

    def on(self, path, *replies):
        """Scripts a path, or with "*" every path that has no script."""
        self._scripts[path] = Script(replies)
        return self

    def requests_to(self, path):
        return [request for request in self.requests if request.path == path]

    def reply_to(self, request):
        with self._lock:
            self.requests.append(request)
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
        script = self._scripts.get(request.path) or self._scripts.get("*")
        reply = script(request) if script else Reply("404 page not found", 404)
        self._closing.wait(reply.delay)
        with self._lock:
            self._at_once -= 1
        return reply

    def close(self):
        self._closing.set()
        self._http.shutdown()
        self._http.server_close()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()


class _Listener(ThreadingHTTPServer):
    request_queue_size = 64


class _Handler(BaseHTTPRequestHandler):
    def answer(self):
        target = urlsplit(self.path)
        headers = {name.lower(): value for name, value in self.headers.items()}
        body = self.rfile.read(int(headers.get("content-length", 0)))
        request = Received(self.command, target.path, dict(parse_qsl(target.query)), headers, body)
        reply = self.server.stand_in.reply_to(request)
        content = reply.content
        try:
            self.send_response(reply.status)
            usual = {"Content-Type": "application/json", "Content-Length": len(content)}
            for name, value in (usual | reply.headers).items():
                self.send_header(name, str(value))
            self.end_headers()
            sent = content[: reply.cut_after]
            for piece in sent.splitlines(keepends=True) if reply.drip else [sent]:
                self.wfile.write(piece)
                time.sleep(reply.drip)
        except ConnectionError:
            pass  # the client gave up, as some tests mean it to

    do_GET = do_POST = answer

    def log_message(self, *_):
        pass


@dataclass(frozen=True)
class Says:
    """A model's turn."""

    content: object = ""  # text goes as it is; anything else as JSON
    tool_calls: tuple = ()  # pairs of a name and its arguments
    ending: str = "stop"
    delay: float = 0
    drip: float = 0

    @property
    def text(self):
        return self.content if isinstance(self.content, str) else json.dumps(self.content)


def schema_of(request):
    """The JSON schema that a chat request asks for, in either API."""
    body = request.json
    return body.get("format") or body.get("response_format", {}).get("json_schema", {}).get("schema")


def prompt_of(request):
    return "\n".join(message.get("content") or "" for message in request.json["messages"])


def filling_in(text="", pick=lambda options: options[0]):
    """A model that fills whatever schema it is given: this text in every string, and full lists."""

    def fill(shape, root):
        if "$ref" in shape:
            return fill(root["$defs"][shape["$ref"].rpartition("/")[2]], root)
        if "enum" in shape:
            return pick(shape["enum"])
        if "anyOf" in shape:
            return fill(shape["anyOf"][0], root)
        if "properties" in shape:
            return {name: fill(part, root) for name, part in shape["properties"].items()}
        if shape["type"] == "array":
            return [fill(shape["items"], root) for _ in range(shape.get("maxItems", 1))]
        return {"string": text, "boolean": True}.get(shape["type"], 1)

    return lambda request: fill(schema, schema) if (schema := schema_of(request)) else text


class ModelServer(Server):
    """Each answer is a `Says`, its bare content, a raw `Reply` such as a fault, or a function of the request."""

    PROMPT_TOKENS, GENERATED_TOKENS, COST = 30, 10, 0.002

    def __init__(self, *answers, name="stand-in", size="8B", capabilities=("completion",), delay=0):
        super().__init__()
        self.name = name
        self.delay = delay
        self.say(*answers or [filling_in()])
        entry = {"name": name, "size": 10**9, "details": {"parameter_size": size}, "capabilities": capabilities}
        parameters = ["max_tokens", "temperature", "structured_outputs", *capabilities]
        self.on("/api/tags", Reply({"models": [entry]}))
        self.on("/api/version", Reply({"version": "0.32.0"}))
        self.on("/v1/models", Reply({"data": [{"id": name, "supported_parameters": parameters}]}))
        self.on("/api/chat", self._chat).on("/v1/chat/completions", self._chat)

    def say(self, *answers):
        self._answers = Script(answers)
        return self

    def choice(self, provider="ollama"):
        address = self.url if provider == "ollama" else f"{self.url}/v1"
        return ModelChoice(provider=provider, name=self.name, address=address)

    @property
    def environment(self):
        """What points `--model ollama:NAME` and `--model openrouter:NAME` here."""
        return {
            "OLLAMA_HOST": self.url,
            "OPENROUTER_BASE_URL": f"{self.url}/v1",
            "OPENROUTER_API_KEY": "sk-or-stand-in",
        }

    @property
    def chats(self):
        return [request for request in self.requests if "/chat" in request.path and request.json["messages"]]

    def _chat(self, request):
        body = request.json
        if body["model"] != self.name:
            return Reply({"error": f"model '{body['model']}' not found"}, 404)
        if not body["messages"]:
            return Reply({"done": True, "done_reason": "load"})
        answer = self._answers(request)
        if isinstance(answer, Reply):
            return answer
        says = answer if isinstance(answer, Says) else Says(answer)
        if request.path == "/api/chat":
            content, kind = self._as_ollama(says, body.get("stream", True)), "application/x-ndjson"
        elif body.get("stream"):
            content, kind = self._as_events(says), "text/event-stream"
        else:
            content, kind = self._as_completion(says, "message", says.text, last=True), "application/json"
        return Reply(content, headers={"Content-Type": kind}, delay=says.delay + self.delay, drip=says.drip)

    def _as_ollama(self, says, stream):
        calls = [{"function": {"name": name, "arguments": arguments}} for name, arguments in says.tool_calls]
        *early, last = _pieces(says.text) if stream else [says.text]
        lines = [{"message": {"role": "assistant", "content": piece}, "done": False} for piece in early]
        counts = {"prompt_eval_count": self.PROMPT_TOKENS, "eval_count": self.GENERATED_TOKENS}
        message = {"role": "assistant", "content": last, "tool_calls": calls}
        lines.append({"message": message, "done": True, "done_reason": says.ending, **counts})
        return "".join(json.dumps({"model": self.name, **line}) + "\n" for line in lines)

    def _as_events(self, says):
        *early, last = _pieces(says.text)
        chunks = [self._as_completion(says, "delta", piece, last=False) for piece in early]
        chunks.append(self._as_completion(says, "delta", last, last=True))
        return "".join(f"data: {json.dumps(chunk)}\n\n" for chunk in chunks) + "data: [DONE]\n\n"

    def _as_completion(self, says, key, text, last):
        choice = {"index": 0, key: {"role": "assistant", "content": text}, "finish_reason": None}
        completion = {"id": f"answer-{len(self.requests)}", "model": self.name, "choices": [choice]}
        if last:
            choice["finish_reason"] = "tool_calls" if says.tool_calls else says.ending
            choice[key]["tool_calls"] = [
                {
                    "index": index,
                    "id": f"call-{len(self.requests)}-{index}",
                    "type": "function",
                    "function": {"name": name, "arguments": json.dumps(arguments)},
                }
                for index, (name, arguments) in enumerate(says.tool_calls)
            ]
            completion["usage"] = {
                "prompt_tokens": self.PROMPT_TOKENS,
                "completion_tokens": self.GENERATED_TOKENS,
                "total_tokens": self.PROMPT_TOKENS + self.GENERATED_TOKENS,
                "cost": self.COST,
            }
        return completion


def _pieces(text, characters=12):
    return [text[start : start + characters] for start in range(0, len(text), characters)] or [""]
