"""What every game shares: the interface, records, errors and text handling."""
