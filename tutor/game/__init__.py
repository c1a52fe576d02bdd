"""Cards, rules and the round: no text and no I/O."""
