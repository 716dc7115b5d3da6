"""The rules, in the order of the author's text.

Teams                                 club
Missions                              missions
Squadron rosters and replacements     rosters; wounds and experience are in results
Plane selection, replacement planes   plane_selection
Medals, and advances in rank          honours
"""
