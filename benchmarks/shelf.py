"""Whether a small shelf tilts Wings of War, with machines that are all alike."""

import tomlkit

import opsroom

RUNS, SEED = 2000, 1918
_SHOWN = ("reputation", "kills", "losses")
SHELVES = [(18, 18), (5, 5), (5, 4), (3, 3), (6, 2)]
"""The models that the squadron's side owns, and the enemy's."""


def house_rules(ours: int, theirs: int) -> str:
    alike = {"role": "fighter", "quality": 0}
    rows = [
        {"side": "entente", "name": "Ours", "count": ours, **alike},
        {"side": "central", "name": "Theirs", "count": theirs, **alike},
    ]
    return tomlkit.dumps({"catalogues": {"collection": {"rows": rows}}})


def main() -> None:
    for ours, theirs in SHELVES:
        forecast = opsroom.simulate(
            "wings-of-war", runs=RUNS, seed=SEED, house=house_rules(ours, theirs)
        )
        measures = forecast.to_json()["measures"]
        means = (f"{each} {measures[f'squadron_{each}']['mean']:.1f}" for each in _SHOWN)
        print(f"{ours} models against {theirs}: {', '.join(means)}")


if __name__ == "__main__":
    main()
