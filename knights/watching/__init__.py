"""Running someone else's code under watch, and recording what it does."""
