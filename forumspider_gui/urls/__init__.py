"""Addresses: normal forms, patterns and the seen-URL filters."""
