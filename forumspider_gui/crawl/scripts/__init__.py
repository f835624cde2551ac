"""Have a browser build the pages that are empty without their scripts."""
