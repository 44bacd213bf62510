"""What units do with their orders, and without any. The referee and the preview both follow it."""
