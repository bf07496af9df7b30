"""opencode. `reading` is translated, and the adapter is in bundle_templates/opencode."""
