"""Reading a posted form, and acting on it exactly once."""
