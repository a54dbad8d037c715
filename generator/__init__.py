"""Ordspill: a static site generator for a daily five-letter word game."""
