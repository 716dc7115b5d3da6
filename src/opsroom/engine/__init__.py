"""Dice, tables, questions, the umpire and the campaign. It knows no pilot and does no I/O."""
