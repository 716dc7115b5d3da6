"""A campaign's books as people write in them: record sheets with boxes.

A rule set says once what its sheets hold. Amendments, imports, exports and a start from paper all
go through the same boxes.
"""
