"""The error pages and the health check."""
