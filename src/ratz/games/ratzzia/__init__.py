"""Ratzzia: its board file, words, view and events."""
