"""Simulation, balance reports and training."""
