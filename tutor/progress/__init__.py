"""The learners' log of answers, and what derives from it."""
