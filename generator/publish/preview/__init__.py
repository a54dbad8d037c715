"""`ordspill serve`: a local server that follows every save."""
