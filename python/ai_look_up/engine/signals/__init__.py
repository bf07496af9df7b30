"""From a call to named facts. Nothing here judges, and each part of the state has one writer."""
