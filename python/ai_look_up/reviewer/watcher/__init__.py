"""The third channel: one process, outside every host, that answers the mailbox."""
