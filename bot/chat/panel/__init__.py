"""The orders panel: every order by taps."""
