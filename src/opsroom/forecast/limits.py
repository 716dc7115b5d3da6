"""How large a forecast may be. The command line's help reads this, so it imports nothing."""

FEWEST_RUNS, USUAL_RUNS, MOST_RUNS = 2, 200, 1_000_000
MOST_VARIANTS = 20
