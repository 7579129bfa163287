import multiprocessing
import os
import sys

if __name__ == "__main__":
    # On Windows the executable has no console, and so may have nowhere to print.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115

    # In the executable, a worker process starts here too, and goes no further.
    multiprocessing.freeze_support()

    from roanoke_gui.cli import main

    sys.exit(main())
