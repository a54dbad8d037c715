"""A list's schedule: its lock, its dated edits, and which days may still change."""
