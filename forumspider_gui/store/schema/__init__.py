"""The steps that `store.migrations` applies."""
