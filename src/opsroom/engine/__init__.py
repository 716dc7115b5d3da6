"""Dice, tables, questions, the umpire and the campaign. It has no game's rule, and does no I/O."""
