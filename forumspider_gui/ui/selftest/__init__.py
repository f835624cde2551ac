"""`forumspider self-test`: work the real window through the samples, in a scratch folder."""
