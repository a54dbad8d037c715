"""The owner's tools for a list: edits, reviews, merges, undo and checks. A build uses none."""
