"""The rules of Mausritter, after its SRD by Isaac Williams (CC BY 4.0)."""
