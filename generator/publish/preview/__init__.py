"""The local server behind `ordspill serve`, which updates the browser on every save."""
