"""The schemas that describe an answer, each beside the code that fills it."""
