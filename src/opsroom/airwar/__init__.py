"""What rule sets share: period names, an engagement and its debrief, and the dogfight model."""
