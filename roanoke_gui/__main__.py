import os
import sys

from roanoke_gui.platform import worker

if __name__ == "__main__":
    # On Windows the executable has no console, and so may have nowhere to print.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115

    # In the executable, a worker starts here too, and goes no further.
    if sys.argv[1:] == [worker.WORKER_FLAG]:
        worker.serve()

    from roanoke_gui.app.cli import main

    sys.exit(main())
