"""Pure detection: (state, event, settings) -> effects. bundle_templates/engine is its twin.

Hooks import this on a bare Python 3.8. `typing` costs them more than all their own work, so
modules here import types behind a plain `TYPE_CHECKING = False`.
"""
