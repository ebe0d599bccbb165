"""This package has the code that formats share. `text_parser` serves the plain-text formats."""
