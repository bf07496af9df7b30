// Generated from bundle_templates/dsh/family.js. Do not edit.
// A subagent's place: whose it is, and what it is called.
/** @import { Agent, Context } from './types.js' */
import { excerpt } from '../engine/wording/text.js'
import { QUOTES } from '../spec.js'

/**
 * Both are '' for an agent that is no subagent. A session that a person forked is none.
 * @param {Context} ctx @param {Agent} agent
 */
export function familyOf(ctx, { id, session }) {
  const { origin, parentSession = '' } = session.header
  if (origin !== 'subagent') return { parent: '', name: '' }
  // The event that names it is logged before the agent can be listened to.
  const label = ctx.get('sessionProjections')?.snapshot(session, ['subagent']).values
    .subagent?.label
  return { parent: parentSession, name: excerpt(label || id, QUOTES.name) }
}
