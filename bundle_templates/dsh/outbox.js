// Our messages in DSH's inbox, in the shape that each format accepts. A wrong one damages the session.
/** @import { Agent, Message } from './types.js' */
/** @import { Session } from '../types/index.js' */
import { randomUUID } from 'node:crypto'
import { excerpt } from '../engine/index.js'
import { senderOf } from '../hosts/dsh/reading.js'
import { dropOutdated, takeAwaited, takeMessages } from '../session/agent.js'
import { PACKAGE, QUOTES } from '../spec.js'

const FIRST_FORMAT_WITH_OWN_KINDS = 4

/** @param {Agent} agent @param {string} plugin @param {string} text @returns {Message} */
export function message(agent, plugin, text) {
  const notice = { form: 'notice', summary: excerpt(text, QUOTES.summary) }
  const source =
    agent.session.header.version >= FIRST_FORMAT_WITH_OWN_KINDS
      ? { kind: `plugin:${plugin}`, ...notice }
      : { kind: 'plugin', plugin, ...notice }
  // Without an id of its own the turn works, but the session will not reopen.
  return { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source }
}

/** @param {Message} received */
export const isHuman = (received) => senderOf(received) === 'user'

export class Outbox {
  /** Ids of messages in the inbox that the model has not been sent yet. @type {Set<string>} */
  #unread = new Set()

  /** @param {Agent} agent @param {Session} session */
  constructor(agent, session) {
    this.agent = agent
    this.session = session
  }

  /** @param {'inject' | 'steer' | 'followup'} way @param {string} text */
  send(way, text) {
    const note = message(this.agent, PACKAGE.name, text)
    this.#unread.add(note.id)
    this.agent[way](note)
  }

  /** A steer also wakes an idle agent. @param {'inject' | 'steer'} way */
  sendAll(way) {
    for (const text of takeMessages(this.session)) this.send(way, text)
  }

  /** In a turn of its own, since Chat folds away all but a turn's last answer. */
  wake() {
    const awaited = takeAwaited(this.session)
    if (awaited.length) this.send('followup', awaited.join('\n\n'))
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
