"""The table of Cleocatra."""
