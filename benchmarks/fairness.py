"""Who wins each campaign when Opsroom plays both sides: the figures in docs/dogfight.md."""

import opsroom

SEED = 1918
"""No stand-in was tuned on this seed."""
RUNS = 2000
CASES = [
    ("long-haul", {}),
    ("long-haul", {"campaign": "II"}),
    ("over-the-lines", {"entente": "british"}),
    ("over-the-lines", {"entente": "french"}),
    ("battle-of-britain", {}),
    ("air-support", {}),
    ("wings-of-war", {"head_to_head": True}),
]
_SHOWN = ("_wins", "draw", "_kills", "_vp", "_attacks", "_medals", "_decorated")


def means(ruleset, runs, jobs=None, **options):
    forecast = opsroom.simulate(ruleset, runs=runs, seed=SEED, options=options, jobs=jobs)
    return {name: each["mean"] for name, each in forecast.to_json()["measures"].items()}


def main():
    for ruleset, options in CASES:
        found = means(ruleset, RUNS, **options)
        shown = (f"{name} {mean:.3g}" for name, mean in found.items() if name.endswith(_SHOWN))
        print(f"{ruleset} {options}: {', '.join(shown)}")


if __name__ == "__main__":
    main()
