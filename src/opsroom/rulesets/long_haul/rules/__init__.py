"""The rules, in the order of the article.

1. Decide when the campaign starts    start, which also has the first aircraft and the Spitfires
2. Generate pilots                    pilot_generation; the first leader and the unit are in start
3. Determine tempo                    random_events; the calendar is in state
4. Roll for mission type              mission_type; the line-ups and the scenario are in sighting
5. Combat                             sighting, combat
6. Post combat                        post_combat, which takes the rest of this section in turn
     Fates, wounds and repairs        wounds
     Kills, probables and damaged     scores
     Aircrew quality improvement      quality
     Promotion                        promotion
     Medals                           medals
     Replacement pilots               replacements; who leads them is in leaders
Special rules                         special_rules

The article's charts and numbers are in the folder `tables`, each marked with its origin.
"""
