// What we add to one session, for the model and for the person. We speak as the user last did, since
// opencode takes the agent and the model from the latest user message: `plan` would become `build`.
/** @import { Client, Entry, Message, Part, SessionInfo } from './types.js' */
import { OPENCODE, PACKAGE } from '../spec.js'

export class Voice {
  /** @type {Omit<Message, 'id' | 'sessionID' | 'role'>} */
  #latest

  /** @param {Client} client @param {SessionInfo} info */
  constructor(client, { id, agent, model }) {
    this.client = client
    this.path = { id }
    const variant = model?.variant === 'default' ? undefined : model?.variant
    const named = model && { providerID: model.providerID, modelID: model.id, variant }
    this.#latest = { agent, model: named, time: { created: 0 } }
  }

  /** The host sends old messages again when it adds to them. @param {Message} message */
  follow(message) {
    if (message.time.created >= this.#latest.time.created) this.#latest = message
  }

  get model() {
    const { model } = this.#latest
    return model && { providerID: model.providerID, modelID: model.modelID }
  }

  /** @param {Part[]} parts */
  #body(parts) {
    const { agent, model, system, format, tools } = this.#latest
    return { agent, model: this.model, variant: model?.variant, system, format, tools, parts }
  }

  /** It starts no turn, but one that is running answers it.
   * @param {Part[]} parts @returns {Promise<unknown>} */
  add(parts) {
    const body = { ...this.#body(parts), noReply: true }
    return this.client.session.prompt({ path: this.path, body, throwOnError: true })
  }

  /** @param {Part[]} parts @returns {Promise<unknown>} */
  wake(parts) {
    const body = this.#body(parts)
    return this.client.session.promptAsync({ path: this.path, body, throwOnError: true })
  }

  /** Runs a turn on the messages that are stored, and waits for its end. */
  async goOn() {
    const body = this.#body([])
    return (await this.client.session.prompt({ path: this.path, body, throwOnError: true })).data
  }

  /** @returns {Promise<unknown>} */
  abort() {
    return this.client.session.abort({ path: this.path, throwOnError: true })
  }
}

/** The model reads it, and the person does not see it. @param {string} text @returns {Part} */
export const forModel = (text) => ({ type: 'text', text, synthetic: true })

/** The person sees it, and the model does not read it. @param {string} text @returns {Part} */
export const forPerson = (text) => ({ type: 'text', text, ignored: true })

// Puts the session's messages into each request to the model. They are not stored as messages of
// the user's: one that came a moment late would cost a model call, and `/undo` would stop at it.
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

/** `opencode run` shows no toast, and exits when its turn ends. */
export const isHeadless = (words = process.argv) =>
  words.includes(OPENCODE.headless_command) &&
  !OPENCODE.interactive_flags.some((flag) => words.includes(flag))

export class Screen {
  /** Lines for the conversation. A running turn would answer them, so they wait. @type {Part[]} */
  lines = []

  /** @param {Client} client @param {Voice} voice */
  constructor(client, voice) {
    this.client = client
    this.voice = voice
  }

  /** @param {string} message */
  async flash(message, variant = 'warning') {
    const body = { title: PACKAGE.name, message, variant, duration: OPENCODE.toast_ms }
    if (!isHeadless()) await this.client.tui.showToast({ body })
  }

  /** @param {string} text @param {object} [facts] for replay */
  keep(text, facts) {
    this.lines.push({ ...forPerson(text), metadata: facts && { [PACKAGE.name]: facts } })
  }

  /** Both now and for someone who comes back later. @param {string} text */
  async alert(text) {
    if (isHeadless()) return console.error(text)
    this.keep(text)
    await this.flash(text)
  }

  /** Only between turns, or on version 2 during a call. */
  async flush() {
    if (this.lines.length) await this.voice.add(this.lines.splice(0))
  }
}
