// The session's ports on Node, for any host that runs the bundle in its own process.
/** @import { Host, Ports, Session, Settled } from '../types/index.js' */
import { statSync } from 'node:fs'
import { homedir, hostname } from 'node:os'
import { newAgent } from '../session/agent.js'
import { inASession, runChange } from '../settings/editor.js'
import { settingsPath } from '../settings/files.js'
import { loadSettings } from '../settings/loading.js'
import { exists, statePath, writeAtomically } from '../storage/files.js'
import { changedSince } from '../storage/folders.js'
import { flagName } from '../storage/formats.js'
import { chargeMeter } from '../storage/meters.js'
import {
  addAttempt,
  attemptsPath,
  choicesPath,
  dismissalsPath,
  keepDismissal,
  readAttempts,
} from '../storage/projects.js'
import { guarded, report, reported } from './failures.js'

/** @param {string} path */
function stamp(path) {
  try {
    const file = statSync(path, { throwIfNoEntry: false })
    return file ? `${file.ino} ${file.size} ${file.ctimeMs}` : ''
  } catch (error) {
    return String(error)
  }
}

/**
 * The settings in force, read again only when a file has changed.
 * @param {string} root @param {Host} host
 */
function liveSettings(root, host) {
  const paths = [...[homedir(), root].map(settingsPath), choicesPath(), dismissalsPath(root)]
  let seen = ''
  /** @type {Settled | undefined} */
  let resolved
  return (/** @type {string} */ spoken, /** @type {Record<string, unknown>} */ own) => {
    const current = [spoken, JSON.stringify(own), ...paths.map(stamp)].join()
    if (!resolved || current !== seen) resolved = loadSettings(root, host, spoken, own)
    seen = current
    return resolved
  }
}

/**
 * By themselves these ports store no session, ask no reviewer and tell no one.
 * @param {Session} session @param {Host} host @param {Partial<Ports>} own those of the adapter
 */
export function agentOnNode(session, host, own) {
  const { root, session: id } = session
  /** The flags that are known to be raised, which storage/flags.py describes. @type {Set<string>} */
  const raised = new Set()
  const attempts = attemptsPath(root)
  return newAgent(id, session, host, {
    stamp(event) {
      event.zone = -new Date().getTimezoneOffset()
      event.uptime = Math.floor(performance.now())
    },
    settings: liveSettings(root, host),
    meter(charge) {
      try {
        return chargeMeter(charge)
      } catch (error) {
        report(error)
        return null
      }
    },
    is_headless: () => false,
    change_setting: (change, language) => runChange(change, inASession(root, host, language)),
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
