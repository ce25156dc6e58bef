"""Searches for boards near a given one that come closer to the ranges that a designer wants."""

from ratz.lab.tuning.result import Tuning
from ratz.lab.tuning.tuner import tune

__all__ = ["Tuning", "tune"]
