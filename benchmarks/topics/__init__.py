"""What the topic benchmark and the training of link weights share."""
