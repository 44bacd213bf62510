"""The position, the views of it and the map, with the sums that rules and orders share."""
