"""Set Waybook up in `.venv` when needed, then start it.

python run.py             open the window
python run.py ARGUMENTS   run the command line
python run.py test        run the tests
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str) -> None:
    """Install the project, unless this `pyproject.toml` is installed already with these extras."""
    stamp = ENVIRONMENT / f"installed{extras}"
    wanted = hashlib.sha256((ROOT / "pyproject.toml").read_bytes() + bytes(ROOT)).hexdigest()
    if stamp.exists() and stamp.read_text() == wanted:
        return
    print("Setting Waybook up. This takes a minute or two, once.", file=sys.stderr)
    if not PYTHON.exists():
        # Debian's Python has no `ensurepip`, so the pip that is already here fills the environment.
        venv.create(ENVIRONMENT, symlinks=os.name != "nt")
    pip = [sys.executable, "-m", "pip", "--python", str(PYTHON), "install", "--quiet", "--editable", f".{extras}"]
    if subprocess.run(pip, cwd=ROOT, stdout=sys.stderr).returncode:
        sys.exit("Set-up failed: see pip's message above. It needs pip 22.3 or later, and a network this once.")
    stamp.write_text(wanted)


def run_tests(arguments: list[str]) -> int:
    qt = subprocess.run([PYTHON, "-c", "import PySide6.QtWidgets"], capture_output=True, text=True)
    if qt.returncode:
        from desktop.display import missing_library

        print(missing_library(qt.stderr.splitlines()[-1]), "The window's tests are left out.", file=sys.stderr)
        arguments = ["-p", "no:pytest-qt", "--ignore", "tests/desktop", *arguments]
    return subprocess.run([PYTHON, "-m", "pytest", *arguments], cwd=ROOT).returncode


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file runs before any version check of pip's
        sys.exit("Waybook needs Python 3.11 or later.")
    if arguments[:1] == ["test"]:
        install("[dev]")
        return run_tests(arguments[1:])
    install("")
    command = [str(PYTHON), "-P", "-m", "desktop", *arguments]
    if os.name == "posix":
        os.execv(PYTHON, command)  # signals then reach Waybook itself
    return subprocess.run(command).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
