"""The seams by which the web app runs inside a browser, with no socket, thread or process."""
