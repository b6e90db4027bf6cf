"""Times every feature through the window, the command line and the packaged app.

python -m tests.benchmarks [EXECUTABLE]     the packaged app's; by default the one that `build.spec` makes
"""

import os
import subprocess
import sys
import tempfile
from pathlib import Path

PACKAGED = Path(__file__).parents[2] / "dist" / "waybook" / "waybook"


def run(name, *arguments):
    print(f"\n# {name}", *arguments, flush=True)
    subprocess.run([sys.executable, "-m", f"tests.benchmarks.{name}", *arguments], check=True)


def main(packaged):
    run("commands")  # first, as its median leaves out the run that compiles the modules
    if packaged.exists():
        run("commands", packaged)
    else:
        print(f"\nThe packaged app is not timed, as there is no {packaged}.")
    run("first_paint", *([packaged] if packaged.exists() else []))
    for name in ("window", "map", "quitting", "planning", "files", "keeping"):
        run(name)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as compiled:
        os.environ |= {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": compiled}  # as after installing
        main(Path(sys.argv[1]).absolute() if sys.argv[1:] else PACKAGED)
