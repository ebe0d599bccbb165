"""Hand histories: from a file to passages, from a passage to a record, and the audit of that."""
