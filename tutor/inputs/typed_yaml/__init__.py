"""YAML as people type it: mend the lines, parse to plain strings, then read by schema."""
