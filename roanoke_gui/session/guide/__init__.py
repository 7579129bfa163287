"""Learn together: what the guide of a first game says, and the turns that it leads."""
