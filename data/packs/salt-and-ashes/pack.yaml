version: 1
name: Salt and Ashes
summary: Twelve new cards a side, and two ready-made decks for each.
