"""Money, names and numbers, as people type them and as pages show them."""
