// Generated from bundle_templates/opencode/notes.js. Do not edit.
// Puts the session's messages into each request to the model. They are not stored as messages of
// the user's: one that came a moment late would cost a model call, and `/undo` would stop at it.
/** @import { Entry } from './types.js' */
import { forModel } from './voice.js'

export class Notes {
  /** By the id of the message that each follows. @type {Map<string, string>} */
  #texts = new Map()

  /**
   * Earlier notes keep their places, so that the provider's cache still fits.
   * @param {Entry[]} messages changed in place @param {string[]} fresh
   */
  insert(messages, fresh) {
    const [last, user] = [messages.at(-1), messages.findLast(({ info }) => info.role === 'user')]
    if (!last || !user) return
    const atTheEnd = [this.#texts.get(last.info.id) ?? [], fresh].flat()
    if (fresh.length) this.#texts.set(last.info.id, atTheEnd.join('\n\n'))
    // A note whose message has been compacted or undone is dropped with it.
    const known = this.#texts
    this.#texts = new Map()
    for (let at = messages.length - 1; at >= 0; at--) {
      const { id, sessionID } = messages[at].info
      const text = known.get(id)
      if (!text) continue
      this.#texts.set(id, text)
      const info = { ...user.info, id: `${id}-note` }
      const part = { ...forModel(text), id: `${id}-text`, messageID: info.id, sessionID }
      messages.splice(at + 1, 0, { info, parts: [part] })
    }
  }
}
