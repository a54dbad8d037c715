"""Rendering the site in memory, writing it, and previewing it."""
