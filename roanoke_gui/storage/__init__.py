"""What is kept in the player's data folder: settings, progress, saves and crash reports."""
