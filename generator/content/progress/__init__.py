"""How far each translation has come, and what has changed in the source since."""
