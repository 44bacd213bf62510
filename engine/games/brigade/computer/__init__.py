"""The computer player. It sees one view, and its only memory is its standing orders."""
