"""The routes, with one Blueprint for each subject."""
