// Messages in the shape that each session format accepts. A wrong one damages the session.
/** @import { Agent, Message } from './types.js' */
import { randomUUID } from 'node:crypto'
import { excerpt } from '../engine/wording/text.js'
import { senderOf } from '../hosts/dsh/reading.js'
import { QUOTES } from '../spec.js'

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
