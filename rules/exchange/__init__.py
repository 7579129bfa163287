"""What players make and pass around: deck files, packs and their pictures."""
