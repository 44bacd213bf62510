"""Reads a line of text against declared verbs, and words the refusal when it cannot."""
