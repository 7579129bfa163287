"""The scores, and what turns them into the files in assets/music. See docs/development/sound.md."""
