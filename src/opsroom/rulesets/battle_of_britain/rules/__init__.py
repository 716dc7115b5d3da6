"""The rules, in the order of the author's text.

B. Campaign set-up                    teams, pilots
C, E. The games, and fighter escorts  forming_up
F. Top cover                          top_cover
G. After each game                    debriefs, after_each_game
H. Campaign victory points            after_each_game
"""
