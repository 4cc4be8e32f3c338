"""Builds the site: static files that run the same Python in a browser."""
