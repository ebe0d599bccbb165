"""What the formats share. A site that writes line by line is a table of forms for `prose`."""
