"""A list's folder: reading, checking and writing each of its files."""
