"""This package reads, audits and writes hand histories.

`files` splits a file into the text of each hand, `formats` parses that text into a `Record`,
`audit` turns the record into a `Finding`, and `summary` adds up the findings.
"""
