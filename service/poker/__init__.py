"""The game of Omaha Hi/Lo. Nothing in this package knows about HTTP."""
