"""Finding a site's files, reading them as people save them, and changing them safely."""
