// Puts the browser part in DSH's slots.
import { Card } from './card.js'
import { Dock } from './dock.js'

/** After DSH's own strips for to-dos and the goal, and before its queued prompts. */
const DOCK_ORDER = 15

/** @param {any} ctx the page's cordis context */
export function mount(ctx) {
  const { name: locale, texts } = SPEC
  ctx.effect(() => ctx.locale.register(locale, texts))
  /** @param {string} name @param {object} place @param {unknown} component */
  const fill = (name, place, component) =>
    ctx.slots.inject(name, () => ctx.slots.register({ name, locale, ...place }, component))
  fill('conversation.input.dock', { id: SPEC.name, order: DOCK_ORDER }, Dock)
  fill('plugins.bundle.config', { key: SPEC.name }, Card)
}
