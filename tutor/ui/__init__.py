"""The Textual shell: draws the current activity's view and forwards input."""
