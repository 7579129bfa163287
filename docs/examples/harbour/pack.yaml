version: 1
name: The Harbour
summary: A pilot, a gull and a ship that is late.
