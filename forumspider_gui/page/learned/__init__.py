"""The parts of reading a page whose weights were learned from labelled pages."""
