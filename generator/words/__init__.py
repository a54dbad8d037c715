"""Word lists, as a build reads them: their files, their lock, their figures and their examples."""
