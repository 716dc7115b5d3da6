"""Airmen, their players and their rosters, with all that rule sets share about careers."""
