"""Turning Markdown into safe HTML, with slots: gaps that are filled in later for each language."""
