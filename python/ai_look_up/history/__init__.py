"""What has happened: the hosts' logs run through the engine, and our own journals."""
