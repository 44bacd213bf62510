"""What only the Fleet Book edition has: fighters, salvoes and their policies."""
