"""Settings, pages and catalogs: reading, checking and translation status."""
