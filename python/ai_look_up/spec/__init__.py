"""The source of truth. `nox -s build` turns it into the data that the engine reads."""
