"""Exercises, topics, what to ask next, and exams."""
