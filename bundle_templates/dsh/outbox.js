// Puts the session's messages into DSH's inbox, and takes back those that come too late.
/** @import { Session } from '../session/types.js' */
/** @import { Agent, Message } from './types.js' */
import { dropOutdated, takeAwaited, takeMessages } from '../session/messages.js'
import { PACKAGE } from '../spec.js'
import { isHuman, message } from './messages.js'

export class Outbox {
  /** Ids of messages in the inbox that the model has not been sent yet. @type {Set<string>} */
  #unread = new Set()

  /** @param {Agent} agent @param {Session} session */
  constructor(agent, session) {
    this.agent = agent
    this.session = session
  }

  /** @param {'inject' | 'steer' | 'followup'} way @param {string} text */
  #send(way, text) {
    const note = message(this.agent, PACKAGE.name, text)
    this.#unread.add(note.id)
    this.agent[way](note)
  }

  /** A steer also wakes an idle agent. @param {'inject' | 'steer'} way */
  sendAll(way) {
    for (const text of takeMessages(this.session)) this.#send(way, text)
  }

  /** In a turn of its own, since Chat folds away all but a turn's last answer. */
  wake() {
    const awaited = takeAwaited(this.session)
    if (awaited.length) this.#send('followup', awaited.join('\n\n'))
  }

  /** What can go with the messages that a step begins with. @param {Message[]} others */
  accompany(others) {
    if (others.some(isHuman)) dropOutdated(this.session)
    const texts = others.length ? takeMessages(this.session) : []
    return texts.map((text) => message(this.agent, PACKAGE.name, text))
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
}
