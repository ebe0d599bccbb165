"""The process: settings, gunicorn, logs and metrics."""
