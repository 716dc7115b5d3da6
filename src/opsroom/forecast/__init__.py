"""Playing a campaign many times over, on the very rules that people play."""
