"""What every other part uses: the game's terms, chance, gettext and reading files."""
