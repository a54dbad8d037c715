"""Markdown pages: reading them, and checking their links, pictures and directives."""
