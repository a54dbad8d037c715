"""The translators' preview, which opens from disk with no server."""
