"""Play by post on the screen: inviting, joining, the list of games, and their table."""
