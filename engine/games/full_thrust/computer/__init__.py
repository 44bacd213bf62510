"""The computer player. It sees what a person would, and answers in the same order lines."""
