"""MegaMek's `.mul` force lists, in and out."""
