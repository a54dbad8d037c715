"""How the bundled lists are made from published dictionaries."""
