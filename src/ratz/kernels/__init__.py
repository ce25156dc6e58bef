"""The rules and searches, compiled. The only package that imports Numba."""
