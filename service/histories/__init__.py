"""Hand histories: a reader for each format, and the audit of what they all give."""
