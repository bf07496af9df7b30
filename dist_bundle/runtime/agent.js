// Generated from bundle_templates/runtime/agent.js. Do not edit.
// The session's ports on Node, for any host that runs the bundle in its own process.
/** @import { Setup } from './settings.js' */
/** @import { Ports, Session } from '../types/index.js' */
import { hostname } from 'node:os'
import { newAgent } from '../session/agent.js'
import { exists, statePath, writeAtomically } from '../storage/files.js'
import { flagName } from '../storage/formats.js'
import { addAttempt, attemptsPath, keepDismissal, readAttempts } from '../storage/projects.js'
import { changedSince } from './disk.js'
import { runChange } from './editor.js'
import { guarded, reported } from './failures.js'
import { liveSettings } from './settings.js'

/**
 * By themselves these ports store no session, ask no reviewer and tell no one.
 * @param {Session} session @param {Setup} setup @param {Partial<Ports>} own those of the adapter
 */
export function agentOnNode(session, setup, own) {
  const { root, session: id } = session
  /** The flags that are known to be raised, which storage/flags.py describes. @type {Set<string>} */
  const raised = new Set()
  const attempts = attemptsPath(root)
  return newAgent(id, session, setup.host, {
    stamp(event) {
      event.zone = -new Date().getTimezoneOffset()
      event.uptime = Math.floor(performance.now())
    },
    settings: liveSettings(root, setup),
    change_setting: (change, language) => runChange(change, root, setup, language),
    keep_dismissal: (number, dismissal) => keepDismissal(root, number, dismissal),
    read_attempts: () => readAttempts(attempts),
    add_attempt: guarded((attempt) => addAttempt(attempts, attempt)),
    changed_since: (since, throwaways) => changedSince(root, since, throwaways),
    is_first_time(name) {
      const flag = statePath('sessions', flagName(session.parent || id, name))
      if (raised.has(name) || exists(flag)) return false
      raised.add(name)
      guarded(writeAtomically)(flag, '')
      return true
    },
    machine: hostname,
    failures: reported,
    write_rows() {},
    ask: () => '',
    find_answer: () => null,
    forget_answer() {},
    notify() {},
    present() {},
    parent: () => null,
    tell_parent() {},
    ...own,
  })
}
