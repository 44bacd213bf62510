"""What a side is told about its draft: standard spellings, effects and warnings."""
