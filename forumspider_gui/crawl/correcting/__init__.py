"""Read stored pages again, without the network, once a correction is made or undone."""
