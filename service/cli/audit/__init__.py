"""`omaha-hilo audit`: judge hand histories with no server and no limit on size."""
