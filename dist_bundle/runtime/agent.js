// Generated from bundle_templates/runtime/agent.js. Do not edit.
// The session's ports on Node, for any host that runs the bundle in its own process.
/** @import { Agent, Ports, Session } from '../session/types.js' */
/** @import { Setup } from './settings.js' */
import { hostname } from 'node:os'
import { requestName, safeName } from '../storage/formats.js'
import { changedSince } from './disk.js'
import { runChange } from './editor.js'
import { guarded, reported } from './failures.js'
import { raiseFlag } from './files.js'
import { Journal } from './journal.js'
import { discard, fileRequest, readAnswer } from './mailbox.js'
import { notify } from './notify.js'
import { Attempts, keepDismissal } from './projects.js'
import { liveSettings } from './settings.js'

/**
 * `Watching` replaces the ports `present`, `parent` and `tell_parent`, and `Answers` the three for
 * reviews.
 * @param {Session} session @param {Setup} setup @returns {{agent: Agent, journal: Journal}}
 */
export function newAgent(session, setup) {
  const { root, session: id } = session
  const inMailbox = (/** @type {string} */ review) => requestName(safeName(id), review)
  /** The flags that are known to be raised. @type {Set<string>} */
  const raised = new Set()
  const attempts = new Attempts(root)
  /** @type {Ports} */
  const ports = {
    stamp(event) {
      event.zone = -new Date().getTimezoneOffset()
      event.uptime = Math.floor(performance.now())
    },
    settings: liveSettings(root, setup),
    change_setting: (change, language) => runChange(change, root, setup, language),
    keep_dismissal: (number, dismissal) => keepDismissal(root, number, dismissal),
    read_attempts: () => attempts.read(),
    add_attempt: guarded((attempt) => attempts.add(attempt)),
    changed_since: (since, throwaways) => changedSince(root, since, throwaways),
    write_rows: (rows) => journal.add(rows),
    ask: (review) => fileRequest(inMailbox(review.id), review),
    find_answer: (pending, language) => readAnswer(inMailbox(pending.id), language),
    forget_answer: guarded((pending) => discard(inMailbox(pending.id))),
    notify: guarded(async (command, content, language) => {
      if (!(await notify(command, content, language))) journal.addStatus()
    }),
    is_first_time(name) {
      if (raised.has(name)) return false
      raised.add(name)
      return raiseFlag(session.parent || id, name)
    },
    machine: hostname,
    failures: reported,
    present() {},
    parent: () => null,
    tell_parent() {},
  }
  const agent = { id, session, host: setup.host, ports, backlog: [] }
  const journal = new Journal(agent)
  return { agent, journal }
}
