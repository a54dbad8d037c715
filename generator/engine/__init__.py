"""The rules of the game, which the client must match. Nothing here reads a file or the clock."""
