import os
import subprocess
import sys

import keyring
import pytest
from keyring.backend import KeyringBackend

from planner.services.keys import forget_key, get_key, set_key
from planner.trip.errors import Refusal
from tests.servers import Reply

TRACED_RUN = """
import sys
from langchain_core.runnables import RunnableLambda
from langchain_core.tracers.langchain import wait_for_all_tracers
from planner.services.trace import langsmith
with langsmith(sys.argv[1] == "on"):
    RunnableLambda(str.upper).invoke("tokyo")
wait_for_all_tracers()
"""


@pytest.fixture
def system_keyring():
    passwords = {}

    class InMemory(KeyringBackend):
        priority = 0

        def get_password(self, service, username):
            return passwords.get(username)

        def set_password(self, service, username, password):
            passwords[username] = password

        def delete_password(self, service, username):
            del passwords[username]

    before = keyring.get_keyring()
    keyring.set_keyring(InMemory())
    yield passwords
    keyring.set_keyring(before)


def test_a_key_lives_in_the_keyring_and_the_environment_overrides_it(system_keyring, monkeypatch):
    assert set_key("openrouter", " pasted-key\n") is True
    assert system_keyring == {"openrouter": "pasted-key"} and get_key("openrouter") == "pasted-key"
    monkeypatch.setenv("OPENROUTER_API_KEY", "from-environment")
    assert get_key("openrouter") == "from-environment"
    forget_key("openrouter")
    assert not system_keyring


def test_with_no_keyring_a_key_is_held_in_memory():
    assert set_key("openrouter", "pasted-key") is False
    assert get_key("openrouter") == "pasted-key"
    forget_key("openrouter")
    assert get_key("openrouter") is None


@pytest.mark.parametrize("pasted", ["", "two words", "sk-or-…abc"])
def test_what_cannot_be_a_key_is_refused(pasted):
    with pytest.raises(Refusal, match="not a key"):
        set_key("openrouter", pasted)


@pytest.mark.parametrize(("switch", "environment"), [("off", "true"), ("on", "false")])
def test_langsmith_follows_the_switch_and_not_the_environment(server, switch, environment):
    server.on("*", Reply({}))
    variables = dict.fromkeys(("LANGSMITH_TRACING", "LANGCHAIN_TRACING_V2", "LANGCHAIN_TRACING"), environment)
    variables |= {"LANGSMITH_ENDPOINT": server.url, "LANGSMITH_API_KEY": "stand-in"}
    subprocess.run([sys.executable, "-c", TRACED_RUN, switch], env=os.environ | variables, check=True, timeout=60)
    assert bool(server.requests) == (switch == "on")
