"""Read one page for the inspector: a stored one, a saved file, or an address."""
