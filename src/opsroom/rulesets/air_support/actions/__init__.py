"""What a side may do unasked."""
