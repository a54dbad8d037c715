"""Word lists: reading, locking, editing, deriving and packing."""
