"""Draws a frame and forwards keys and clicks. It decides nothing."""
