"""The processes that are measured, and the throwaway places where they keep their data."""
