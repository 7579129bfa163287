"""Play by post: the invitation, the codes that carry turns, and the friend who sends them."""
