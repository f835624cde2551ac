"""Images and attachments: fetch them after the text, and keep only what is really a file."""
