"""The moments that stop the table: an accusation, the ritual, a raid and an exoneration."""
