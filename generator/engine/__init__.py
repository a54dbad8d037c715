"""The reference rules of the game. Pure: no files, no clock."""
