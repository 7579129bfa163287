"""A puzzle a day: the format, the proof, the words and the calendar."""
