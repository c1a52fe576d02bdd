"""What people type: cards, moves, amounts, YAML and rules files."""
