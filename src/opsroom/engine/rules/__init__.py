"""What a rule touches: the umpire, dice, tables, questions and boards."""
