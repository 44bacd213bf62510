"""Puts what a person may know into words, pictures and buttons. Pure, and run off the event loop."""
