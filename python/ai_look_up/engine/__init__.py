"""Pure detection: (state, event, settings) -> effects. The build translates it into the bundle.

Hooks import this on a bare Python 3.8. `typing` would cost them a tenth of their time, so modules
here import types behind a plain `TYPE_CHECKING = False`.
"""
