"""Running the site: its command line, server, data folder and defences."""
