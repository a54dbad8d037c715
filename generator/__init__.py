"""Ordspill: a static site generator for a daily five-letter word game."""

from generator.old_paths import keep_old_paths

keep_old_paths()
