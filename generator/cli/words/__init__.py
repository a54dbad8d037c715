"""`ordspill word` and `ordspill words`: the commands for word lists."""
