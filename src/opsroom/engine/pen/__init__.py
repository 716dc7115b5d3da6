"""The umpire's pen: what changes a campaign's past, each change with a line in the journal."""
