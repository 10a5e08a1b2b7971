"""Sessions and tables as files: exports, and reading them back."""
