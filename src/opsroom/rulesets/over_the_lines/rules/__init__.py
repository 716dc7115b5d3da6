"""The rules, in the order of the author's text.

Teams                                 club
Missions                              missions
Squadron rosters, the flight leader   line_up; wounds and experience are in results
Initial roster, replacement personnel recruiting
Plane selection                       plane_selection
Mixed squadrons, replacement planes   flight_line
Medals, and advances in rank          honours
"""
