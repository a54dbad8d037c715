"""From a translator's Markdown to safe HTML, with slots for what depends on the reader."""
