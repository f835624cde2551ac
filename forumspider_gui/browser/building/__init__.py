"""The child process that runs a page's scripts, for a crawl that cannot read it without."""
