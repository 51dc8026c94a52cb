"""What this device keeps: matches, profiles, editions and settings."""
