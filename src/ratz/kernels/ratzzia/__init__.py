"""Ratzzia, compiled."""
