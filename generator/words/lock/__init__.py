"""`schedule.lock`, which keeps the word of a past date from changing."""
