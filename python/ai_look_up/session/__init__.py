"""One agent's life over the engine, written once for every host and translated into the bundle.

An adapter decodes its host's payloads into events, and gives the session `Ports` for all I/O.
"""
