"""The routes that serve pages and take their forms."""
