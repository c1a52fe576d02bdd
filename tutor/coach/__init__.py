"""Verdicts on decisions, and the facts that explain them."""
