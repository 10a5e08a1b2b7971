"""The end of a session: who won, the chart and the image to share."""
