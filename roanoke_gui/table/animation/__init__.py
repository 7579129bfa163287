"""Animation. It is made from one seat's views and events alone, so it can show no secret."""
