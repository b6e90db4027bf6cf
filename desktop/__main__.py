import sys

from desktop.launch import main

if getattr(sys, "frozen", False):  # the packaged executable is also its own worker process
    from multiprocessing import freeze_support

    freeze_support()

sys.exit(main())
