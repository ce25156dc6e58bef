"""Rübenratz: its words, view and events."""
