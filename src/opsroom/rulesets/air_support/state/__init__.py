"""What a campaign remembers from one step to the next."""
