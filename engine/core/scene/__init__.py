"""Maps and record sheets as plain shapes."""
