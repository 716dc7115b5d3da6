"""A campaign told as a story. All of it is worked out from the record, as a spectator sees that."""
