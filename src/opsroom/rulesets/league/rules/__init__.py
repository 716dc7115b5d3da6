"""The league's rules. What they do is the club's to say, so they are in the order of a game.

The club's rules, as rows           book; conditions, amounts and effects read their cells
Players' pilots                     rosters
Periods and missions                season
Who plays whom                      club_night, or line_up for a game played at another time
The report                          report
Tables, points, levels, thresholds  careers
Standings                           standings
"""
