"""The daily puzzle: its calendar, and the table that it is played at."""
