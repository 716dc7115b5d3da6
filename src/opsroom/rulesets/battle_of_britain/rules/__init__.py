"""The rules, in the order of the author's text.

B. Campaign set-up                       teams, pilots
C, D, E. The games, positions, escorts   forming_up
F. Top cover                             top_cover
G. After each game                       debriefs, after_each_game, pilots
H. Campaign victory points               after_each_game
"""
