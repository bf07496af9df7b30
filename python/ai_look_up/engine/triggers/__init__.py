"""From facts to findings. Nothing here changes the state."""
