"""Measures the computer's levels against each other, and against the simple plans that people try first.

Each game has a file here with its `PLANS`. Run `python -m tests.benchmarks.sparring --help`.
"""
