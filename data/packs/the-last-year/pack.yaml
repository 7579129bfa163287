version: 1
name: The Last Year
summary: A campaign for each side, and eight opponents to meet.
