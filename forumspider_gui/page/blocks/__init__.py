"""Cut a page into visual blocks by VIPS, and tell content from links and noise."""
