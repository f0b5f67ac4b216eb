"""The phone pages and the HTTP interface."""
