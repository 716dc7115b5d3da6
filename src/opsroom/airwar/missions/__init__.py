"""A mission in the air: the engagement, its briefing, the debrief and the outcome."""
