"""The usual amounts."""

from decimal import Decimal

DEFAULT_BET = Decimal(10)
DEFAULT_STACK = Decimal(1000)
