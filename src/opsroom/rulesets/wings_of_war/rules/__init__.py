"""The rules, in the order of the author's turn sequence.

Preparation                           preparation
1, 2. Assignments from headquarters   missions
3. Pilot assignment                   pilot_assignment
4. Play a mission                     missions, briefings
5. Record its results                 debriefs, results, reputation
7. Check for a scramble               missions
8. Injured men and new machines       results, supply, crews
Two active players (our stand-in)     head_to_head
"""
