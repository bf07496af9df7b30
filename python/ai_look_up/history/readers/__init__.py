"""One module a format. Each turns a file into recordings, without holding the file in memory."""
