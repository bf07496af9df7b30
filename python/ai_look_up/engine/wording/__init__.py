"""From effects and status to text."""
