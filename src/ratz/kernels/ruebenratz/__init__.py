"""Rübenratz, compiled."""
