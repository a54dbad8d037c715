"""How a list's schedule is stored: in its lock, and in the lock that a site publishes."""
