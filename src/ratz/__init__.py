"""Ratz."""
