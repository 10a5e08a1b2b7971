"""Running the site: the command, its settings, the server and backups."""
