"""Everything that is shown, one folder for each part of the program."""
