// One agent's messages for its model. Only what the person asked for may cause a model call.
/** @import { Agent, Message } from './types.js' */
import { PACKAGE } from '../spec.js'
import { isHuman, message } from './messages.js'

/**
 * `wakes`: the person waits for it. `lasts`: it still holds after a new prompt or a Stop.
 * @typedef {{text: string, wakes: boolean, lasts: boolean}} Held
 */

export class Outbox {
  /** Ids of messages in the inbox that the model has not been sent yet. @type {Set<string>} */
  #unread = new Set()
  /** What waits for a model call that happens anyway. @type {Held[]} */
  #held = []

  /** @param {Agent} agent */
  constructor(agent) {
    this.agent = agent
  }

  /** @param {'inject' | 'steer' | 'followup'} way @param {string} text */
  send(way, text) {
    const note = message(this.agent, PACKAGE.name, text)
    this.#unread.add(note.id)
    this.agent[way](note)
  }

  /** @param {string} id */
  noteRead(id) {
    this.#unread.delete(id)
  }

  /** Left in the inbox, a reminder would greet the user's next prompt. */
  withdraw() {
    for (const id of this.#unread) this.agent.inbox.remove(id)
    this.#unread.clear()
  }

  /** @param {Held} note */
  hold(note) {
    this.#held.push(note)
  }

  /** After a tool result, which the model is about to be sent. */
  release() {
    for (const { text } of this.#held.splice(0)) this.send('inject', text)
  }

  /** The person has spoken or pressed Stop. */
  lapse() {
    this.#held = this.#held.filter((note) => note.lasts)
  }

  /** What can go with the messages that a step begins with. @param {Message[]} others */
  accompany(others) {
    if (others.some(isHuman)) this.lapse()
    const notes = others.length ? this.#held.splice(0) : []
    return notes.map(({ text }) => message(this.agent, PACKAGE.name, text))
  }

  /** In a turn of its own, since Chat folds away all but a turn's last answer. */
  wake() {
    const awaited = this.#held.filter((note) => note.wakes).map((note) => note.text)
    this.#held = this.#held.filter((note) => !note.wakes)
    if (awaited.length) this.send('followup', awaited.join('\n\n'))
  }
}
