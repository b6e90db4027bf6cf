"""Parses the command line, and turns its outcome into an exit status."""

import argparse
import asyncio
import logging
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version

from planner.app.folder import data_folder
from planner.app.log import LOG_FILE, start_log
from planner.cli import editing, guides, importing, keeping, planning, sharing, talking
from planner.cli.terminal import complain, question_text
from planner.trip.errors import Refusal, Unclear

FAILED = 1
REFUSED = 2
INTERRUPTED = 130


def main(arguments: Sequence[str]) -> int:
    options = _parser().parse_args([_as_text(argument) for argument in arguments])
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
    except Exception as error:
        logging.getLogger(__name__).exception("Unexpected failure")
        complain(f"Something went wrong in Waybook ({type(error).__name__}). See {data_folder() / LOG_FILE}.")
        return FAILED
    return 0


def _as_text(argument: str) -> str:
    """Bytes that are not text cannot be stored, though they may name a file."""
    return argument if os.path.lexists(argument) else argument.encode(errors="replace").decode()


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="waybook", description="Plans trips. With no command, opens the window.")
    parser.add_argument("--version", action="version", version=f"Waybook {version('waybook')}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for module in (planning, talking, editing, sharing, importing, keeping, guides):
        module.add_commands(commands)
    return parser
