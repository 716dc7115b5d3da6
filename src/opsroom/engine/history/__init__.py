"""Changing the past: undo, redo, lines of play and corrections. Each leaves a journal line."""
