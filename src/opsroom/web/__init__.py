"""The web app: pages and plain form posts over the Python API."""
