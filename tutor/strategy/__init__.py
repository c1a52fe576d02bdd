"""Exact values of moves, and the table derived from them."""
