"""The page that puts a table on someone else's site."""
