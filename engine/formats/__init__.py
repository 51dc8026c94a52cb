"""What users store and send: saves, links, backups and editions."""
