"""Lesson files: their model, reader and checker."""
