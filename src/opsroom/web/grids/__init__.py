"""A rulebook's entries as grids of cells to type in, and back again as house rules."""
