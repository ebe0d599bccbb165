"""This package checks one hand's payouts, betting and rake. `auditor` is the entry point."""
