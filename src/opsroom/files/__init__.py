"""Files in and out: rosters, house rules, a start from paper, spreadsheets and reports."""
