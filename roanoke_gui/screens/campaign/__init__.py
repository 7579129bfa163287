"""The campaigns: their maps, scenes and rewards, and the characters who are met."""
