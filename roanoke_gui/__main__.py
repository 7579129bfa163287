import os
import sys

from roanoke_gui.platform import worker
from roanoke_gui.ui.drawing import RENDERER_FLAG

if __name__ == "__main__":
    # On Windows the executable has no console, and so may have nowhere to print.
    for stream in ("stdout", "stderr"):
        if getattr(sys, stream) is None:
            setattr(sys, stream, open(os.devnull, "w", encoding="utf-8"))  # noqa: PTH123, SIM115

    # In the executable, the renderer and the workers start here too, and go no further.
    if sys.argv[1:] == [RENDERER_FLAG]:
        from roanoke_gui.ui.drawing.renderer import serve

        sys.exit(serve())
    if sys.argv[1:] == [worker.WORKER_FLAG]:
        worker.serve()
    if hasattr(sys, "frozen"):
        import multiprocessing

        multiprocessing.freeze_support()

    from roanoke_gui.app.cli import main

    sys.exit(main())
