// Messages in the shape that each session format accepts. A wrong one damages the session.
/** @import { Agent, Block, Message } from './types.js' */
import { randomUUID } from 'node:crypto'
import { excerpt } from '../engine/text.js'
import { LIMITS } from '../spec.js'

const FIRST_FORMAT_WITH_OWN_KINDS = 4

/** @param {Agent} agent @param {string} plugin @param {string} text @returns {Message} */
export function message(agent, plugin, text) {
  const notice = { form: 'notice', summary: excerpt(text, LIMITS.label_chars) }
  const source =
    agent.session.header.version >= FIRST_FORMAT_WITH_OWN_KINDS
      ? { kind: `plugin:${plugin}`, ...notice }
      : { kind: 'plugin', plugin, ...notice }
  // Without an id of its own the turn works, but the session will not reopen.
  return { id: randomUUID(), role: 'user', content: [{ type: 'text', text }], source }
}

/** @param {Block[]} blocks */
export const textOf = (blocks) =>
  blocks
    .filter((block) => block.type === 'text')
    .map((block) => block.text)
    .join('\n')

/** A subagent's task counts too: it is that agent's goal. @param {Message} received */
export const isHuman = (received) => received.source?.kind === 'user'
