"""What keeps a store running: backups, expiry, counts and the removal of a tenant."""
