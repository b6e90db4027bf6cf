import asyncio
import gzip
import logging
import os
import time
import traceback
from dataclasses import replace
from datetime import timedelta
from email.utils import formatdate

import pytest

from planner.services import saved
from planner.services.http import KeyRefused, NotFound, Offline, QuotaSpent, Service, ServiceError, Web
from planner.services.network import retry_after
from planner.services.trace import recording, telling
from tests.servers import FAULTS, HANG, Reply, Server, refused_address, sample

KEY = "secret-key-12345"
DAY, NEVER = timedelta(days=1), timedelta(0)
RATES = Service("Rates", error_in=lambda data: data.get("error"), is_spent_quota=lambda _, said: "run out" in said)
FILE = bytes(range(256)) * 400


@pytest.fixture
async def web(tmp_path):
    web = Web(tmp_path / "cache", online=True)
    yield web
    await web.aclose()


async def until(condition):
    async with asyncio.timeout(10):
        while not condition():
            await asyncio.sleep(0.005)


async def test_a_fresh_answer_is_not_asked_for_twice_unless_refreshed(web, server):
    server.on("*", Reply({"rate": 1}), Reply({"rate": 2}))
    first = await web.get_json(RATES, f"{server.url}/?base=EUR", {"to": "a&b"}, fresh_for=DAY)
    again = await web.get_json(RATES, f"{server.url}/?base=EUR", {"to": "a&b"}, fresh_for=DAY)
    refreshed = await web.get_json(RATES, f"{server.url}/?base=EUR", {"to": "a&b"}, fresh_for=DAY, refresh=True)
    assert [(one.data["rate"], one.saved) for one in (first, again, refreshed)] == [(1, False), (1, True), (2, False)]
    assert server.requests[0].query == {"base": "EUR", "to": "a&b"}
    assert server.requests[0].headers["user-agent"].startswith("Waybook/")


async def test_posts_are_saved_by_their_body(web, server):
    server.on("*", lambda request: Reply(request.json))
    for query in ("a", "b", "a"):
        assert (await web.post_json(RATES, server.url, {"q": query}, fresh_for=DAY)).data == {"q": query}
    assert len(server.requests) == 2


@pytest.mark.parametrize("fault", FAULTS)
async def test_every_fault_gives_the_saved_answer_or_a_sentence(web, server, fault):
    server.on("*", Reply({"rate": 1}), FAULTS[fault])
    await web.get_json(RATES, server.url, fresh_for=NEVER)
    service = replace(RATES, timeout_seconds=0.05) if fault == "hanging" else RATES
    told = []
    with telling(told.append):
        answer = await web.get_json(service, server.url, fresh_for=NEVER)
    assert (answer.data, answer.saved) == ({"rate": 1}, True)
    assert answer.problem.startswith("Rates") and "saved" in told[-1]
    with pytest.raises(ServiceError, match=r"^Rates") as caught:
        await web.get_json(service, f"{server.url}/new", {"api_key": KEY, "q": "private"}, fresh_for=DAY)
    assert KEY not in "".join(traceback.format_exception(caught.value)) and "private" not in str(caught.value)


async def test_a_refused_connection_is_tried_three_times(web):
    with recording() as calls, pytest.raises(ServiceError, match="cannot be reached"):
        await web.get_json(RATES, refused_address(), fresh_for=DAY)
    assert [bool(call.error) for call in calls] == [True] * 3


async def test_retries_wait_as_asked_and_are_told(web, server):
    server.on("*", Reply({}, 500), Reply({}, 429, {"Retry-After": "0.3"}), Reply({"rate": 1}))
    told, started = [], time.monotonic()
    with telling(told.append):
        assert (await web.get_json(RATES, server.url, fresh_for=DAY)).data == {"rate": 1}
    assert time.monotonic() - started >= 0.3
    assert told[1] == "Rates is busy. Trying again in 0.3 s (try 3 of 3)."


def test_retry_after_may_be_a_date():
    assert retry_after({"retry-after": formatdate(time.time() + 100, usegmt=True)}) == pytest.approx(100, abs=10)
    assert retry_after({"retry-after": "soon"}) is None


async def test_a_long_pause_is_kept_without_waiting_for_it(web, server):
    server.on("*", Reply({}, 429, {"Retry-After": "3600"}))
    for path in ("/a", "/b"):
        with pytest.raises(ServiceError):
            await web.get_json(RATES, server.url + path, fresh_for=DAY)
    assert len(server.requests) == 1


@pytest.mark.parametrize(
    ("reply", "kind"),
    [
        (lambda _: Reply({"error": "Your account has run out of searches."}, 429), QuotaSpent),
        (lambda _: Reply({"error": "No such page"}), ServiceError),
        (lambda _: Reply({}, 404), NotFound),
        ("serpapi/error_401.json", KeyRefused),
    ],
)
async def test_lasting_failures_are_not_retried(web, server, reply, kind):
    server.on("*", sample(reply, 401) if isinstance(reply, str) else reply)
    with pytest.raises(kind):
        await web.get_json(RATES, server.url, fresh_for=DAY)
    assert len(server.requests) == 1


async def test_the_size_cap_counts_unpacked_bytes(web, server):
    server.on("*", Reply(gzip.compress(b" " * 2000 + b"{}"), headers={"Content-Encoding": "gzip"}))
    with pytest.raises(ServiceError, match="more than"):
        await web.get_json(replace(RATES, most_bytes=1000), server.url, fresh_for=DAY)


async def test_offline_opens_no_connection(web, server, tmp_path):
    server.on("*", Reply(b"picture"))
    await web.get_bytes(RATES, server.url, fresh_for=NEVER)
    offline = Web(tmp_path / "cache", online=False)
    assert (await offline.get_bytes(RATES, server.url, fresh_for=NEVER, refresh=True)).data == b"picture"
    with pytest.raises(Offline):
        await offline.get_bytes(RATES, f"{server.url}/other", fresh_for=DAY)
    with pytest.raises(Offline):
        await offline.download(RATES, server.url, tmp_path / "file", print)
    assert len(server.requests) == 1


async def test_keys_reach_neither_disk_nor_log_nor_trace(web, server, tmp_path, caplog):
    caplog.set_level(logging.DEBUG)
    server.on("*", Reply({"next": f"/search?api_key={KEY}"}))
    with recording() as calls:
        await web.get_json(RATES, server.url, {"api_key": KEY}, fresh_for=DAY)
    assert (await web.get_json(RATES, server.url, {"api_key": "another-key-678"}, fresh_for=DAY)).saved
    [file] = (tmp_path / "cache").iterdir()
    assert KEY not in file.read_text() + caplog.text + repr(calls)
    assert os.name == "nt" or file.stat().st_mode & 0o077 == 0


async def test_a_key_does_not_follow_a_redirect_to_another_server(web, server):
    with Server().on("*", Reply({})) as other:
        server.on("*", Reply(status=302, headers={"Location": other.url}))
        await web.get_json(RATES, server.url, headers={"Authorization": f"Bearer {KEY}"}, fresh_for=DAY)
        assert "authorization" not in other.requests[0].headers


async def test_identical_requests_share_a_flight_that_outlives_one_of_them(web, server):
    server.on("*", Reply({"rate": 1}, delay=0.3))
    first, *others = [asyncio.create_task(web.get_json(RATES, server.url, fresh_for=DAY)) for _ in range(3)]
    await until(lambda: server.requests)
    first.cancel()
    assert [answer.data for answer in await asyncio.gather(*others)] == [{"rate": 1}] * 2
    assert len(server.requests) == 1


async def test_cancelling_leaves_nothing_running(web, server):
    server.on("*", HANG)
    before = asyncio.all_tasks()
    task = asyncio.create_task(web.get_json(RATES, server.url, fresh_for=DAY))
    await until(lambda: server.requests)
    task.cancel()
    with pytest.raises(asyncio.CancelledError):
        await task
    assert asyncio.all_tasks() == before


async def test_a_host_is_paced_and_limited(web, server):
    server.on("*", Reply({}, delay=0.05))
    for index, service in enumerate((replace(RATES, at_once=2), replace(RATES, gap_seconds=0.1))):
        started = time.monotonic()
        await asyncio.gather(*(web.get_json(service, f"{server.url}/{index}/{n}", fresh_for=DAY) for n in range(5)))
    assert server.most_at_once <= 2 and time.monotonic() - started >= 0.4


def test_the_environment_moves_a_service(monkeypatch):
    monkeypatch.setenv("WAYBOOK_OPEN_METEO_URL", "http://127.0.0.1:9/")
    assert Service("Open-Meteo", "https://example.invalid").url("/v1") == "http://127.0.0.1:9/v1"


def test_the_oldest_answers_go_first(tmp_path, monkeypatch):
    monkeypatch.setattr(saved, "MOST_BYTES", 10)
    answers = saved.SavedAnswers(tmp_path)
    answers.write("old", b"12345678")
    os.utime(tmp_path / "old.answer", (0, 0))
    answers.write("new", b"12345678")
    answers.trim()
    assert answers.read("new") and not answers.read("old")


def ranged(content, tag):
    def reply(request):
        if request.headers.get("if-range") != tag:
            return Reply(content, headers={"ETag": tag})
        start = int(request.headers["range"].removeprefix("bytes=").rstrip("-"))
        return Reply(content[start:], 206, {"Content-Range": f"bytes {start}-{len(content) - 1}/{len(content)}"})

    return reply


@pytest.mark.parametrize(("content", "tag"), [(FILE, '"1"'), (FILE[::-1], '"2"')], ids=["same", "replaced"])
async def test_a_broken_download_resumes_only_the_same_file(web, server, tmp_path, content, tag):
    server.on("*", Reply(FILE, headers={"ETag": '"1"'}, cut_after=30_000), Reply(status=403), ranged(content, tag))
    path, progress = tmp_path / "files" / "dump", []
    with pytest.raises(ServiceError):
        await web.download(RATES, server.url, path, lambda *step: progress.append(step))
    assert not path.exists()
    await web.download(RATES, server.url, path, lambda *step: progress.append(step))
    assert server.requests[-1].headers["range"] == "bytes=30000-"
    assert path.read_bytes() == content and progress[-1] == (len(FILE), len(FILE))
    assert list(path.parent.iterdir()) == [path]


async def test_a_sign_in_page_is_not_taken_for_the_file(web, server, tmp_path):
    server.on("*", FAULTS["html"])
    with pytest.raises(ServiceError, match="sign-in"):
        await web.download(RATES, server.url, tmp_path / "dump", print)
