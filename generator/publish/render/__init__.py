"""Turning a site into its files, in memory."""
