"""Changing a list: edits, reviews, merges, and taking an edit back."""
