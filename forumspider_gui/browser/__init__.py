"""Qt WebEngine, which is slow to load and large: import these modules only at their first use."""
