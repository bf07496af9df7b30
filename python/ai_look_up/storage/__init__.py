"""Files in the state folder, on the standard library alone. The bundle writes the same ones."""
