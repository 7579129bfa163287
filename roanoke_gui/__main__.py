import multiprocessing
import sys

if __name__ == "__main__":
    # In the executable, a worker process starts here too, and goes no further.
    multiprocessing.freeze_support()

    from roanoke_gui.cli import main

    sys.exit(main())
