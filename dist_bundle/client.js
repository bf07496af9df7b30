// Generated from bundle_templates/client.js.j2. Do not edit.
// A failure here would take DSH's whole page down, so the real work is loaded apart and may fail.
window.__ModuleLoader__.load({
  id: 'ai-look-up',
  factory: (require) => ({
    apply(ctx) {
      // DSH 0.1 cannot load a second file, and lacks the routes that it would call.
      if (!require.async) return
      ctx.inject(['slots', 'locale'], (inner) => {
        require
          .async('./client.ui.js')
          .then((ui) => ui.mount(inner))
          .catch((error) => console.error('[ai-look-up]', error))
      })
    },
  }),
})
