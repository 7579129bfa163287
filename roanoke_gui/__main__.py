"""Where the command, `python -m roanoke_gui` and the executable all start."""

import gc
import os
import sys

from roanoke_gui.platform import worker

# Loading makes many objects and no garbage: collecting every 700 is a sixth of the launch.
GC_THRESHOLD = 50_000


def main() -> int:
    gc.set_threshold(GC_THRESHOLD)
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # or it searches every package for one

    # On Windows the executable has no console, and so may have nowhere to print.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115

    # In the executable, a worker starts here too, and goes no further.
    if sys.argv[1:] == [worker.WORKER_FLAG]:
        worker.serve()

    from roanoke_gui.app import cli  # late, for the settings above and for a worker's memory

    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
