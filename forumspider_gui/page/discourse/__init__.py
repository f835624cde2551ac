"""Read the replies of Discourse's JSON API."""
