"""Facts turned into sentences in the current language."""
