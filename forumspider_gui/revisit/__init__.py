"""How often pages change, and how to share a budget of visits among them. Time is in days."""
