"""What reads a request: its body, its query, and the schemas and fields that routes share."""
