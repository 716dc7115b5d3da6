"""Running a campaign: its steps, actions and answers, and what each seat sees of them."""
