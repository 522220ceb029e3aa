"""Makes code and reference pages from the description of the API."""
