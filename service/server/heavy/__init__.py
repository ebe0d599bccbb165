"""Heavy requests under `omaha-hilo serve`: each waits its turn for a helper's process."""
