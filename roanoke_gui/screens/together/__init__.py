"""Learn together on the screen: the welcome, the guide at the table, and the last word."""
