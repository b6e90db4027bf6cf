"""Parses the command line, and turns its outcome into an exit status."""

import argparse
import asyncio
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from planner.app.log import start_log
from planner.cli import editing, guides, importing, keeping, planning, sharing, talking
from planner.cli.terminal import complain, question_text
from planner.trip.errors import Refusal, Unclear

REFUSED = 2
INTERRUPTED = 130


def main(arguments: Sequence[str]) -> int:
    options = _parser().parse_args(arguments)
    start_log()
    try:
        asyncio.run(options.run(options))
        sys.stdout.flush()
    except Refusal as refusal:
        complain(str(refusal))
        return REFUSED
    except Unclear as unclear:
        complain(question_text(unclear.question), *getattr(unclear, "__notes__", ()))
        return REFUSED
    except (KeyboardInterrupt, EOFError):
        complain("Stopped. `waybook trips` lists what can be resumed.")
        return INTERRUPTED
    except BrokenPipeError:  # the reader has had enough, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="waybook", description="Plans trips. With no command, opens the window.")
    parser.add_argument("--version", action="version", version=f"Waybook {version('waybook')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (planning, talking, editing, sharing, importing, keeping, guides):
        module.add_commands(commands)
    return parser
