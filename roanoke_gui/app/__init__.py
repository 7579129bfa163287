"""The program itself: the command, the window, its loop and the routes between screens."""
