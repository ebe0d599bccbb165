"""The process: its command, settings, gunicorn, logs and metrics."""
