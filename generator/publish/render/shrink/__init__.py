"""Making scripts and styles smaller, so that the game starts sooner."""
