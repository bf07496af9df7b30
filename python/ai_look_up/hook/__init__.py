"""The hook process, for any host that the spec describes. Standard library only, from 3.8."""
