"""Who may come in, and whose eyes a request sees a campaign with."""
