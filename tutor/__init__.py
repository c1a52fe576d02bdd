"""Oczko, a blackjack tutor."""

__version__ = "1.0.0"
