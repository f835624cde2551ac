"""The preview beside the form."""
