"""Sessions summed up in words and figures, for pages and pictures."""
