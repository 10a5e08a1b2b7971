"""The chart on pages and the image to share, both drawn from plain data."""
