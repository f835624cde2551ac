"""The offline site: plain files that a browser reads with no server."""
