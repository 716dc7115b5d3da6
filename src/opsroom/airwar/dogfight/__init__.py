"""Opsroom's own model of a fight, for those that are not played on the table."""
