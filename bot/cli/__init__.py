"""The `maproom` command."""
