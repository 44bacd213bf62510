"""The parts of MegaMek's `.mtf` unit files."""
