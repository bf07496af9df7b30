# Generated from bundle_templates/cordis.patch.yml.j2. Do not edit.
- insert:
    # No config here: it would hide the user's settings file.
    - id: ai-look-up
      name: ai-look-up
    - id: stalled-turn-continue
      name: ai-look-up/continue
