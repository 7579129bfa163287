"""The replay: stepping through a finished game, or reviewing one in progress."""
