// Generated from bundle_templates/runtime/watching.js. Do not edit.
// What every host that runs the bundle keeps for one live agent. Each adapter extends it.
/** @import { Effect } from '../engine/types/effects.js' */
/** @import { Event } from '../engine/types/events.js' */
/** @import { Session } from '../session/types.js' */
/** @import { Setup } from './settings.js' */
import { isOpen, noteLife } from '../engine/policy/turn.js'
import { awaitsAJob } from '../engine/signals/waiting.js'
import { followParent, hearOfChild } from '../session/family.js'
import { collectAnswers, feed } from '../session/feeding.js'
import { lastWill, tellOfEnding, turnOf } from '../session/quiet.js'
import { settingsOf } from '../session/standing.js'
import { newsOfSettings } from '../session/telling.js'
import { newAgent } from './agent.js'
import { guarded, log } from './failures.js'
import { recover } from './recovery.js'
import { keepTime } from './timers.js'
import { Will } from './will.js'

export class Watching {
  will = new Will()

  /** @param {Session} session @param {Setup} setup @param {Map<string, Watching>} peers by id */
  constructor(session, setup, peers) {
    const { agent: core, journal } = newAgent(session, setup)
    this.core = core
    this.journal = journal
    this.peers = peers
    // One effect that fails must not cost the others, the brake least of all.
    core.ports.present = guarded((effect) => this.present(effect))
    core.ports.parent = () => peers.get(session.parent)?.core.session ?? null
    core.ports.tell_parent = guarded((notice) => {
      const parent = peers.get(session.parent)
      if (parent) hearOfChild(parent.core, session.name, notice, Date.now())
    })
  }

  /** Shows or does what the host can. @param {Effect} _effect @returns {unknown} */
  present(_effect) {
    return undefined
  }

  /** @param {string} problem with the settings */
  showProblem(problem) {
    log(problem)
  }

  get isRunning() {
    return isOpen(turnOf(this.core))
  }

  /** A resume is waiting out its grace, so the agent's quiet does not count. */
  get isResuming() {
    return false
  }

  /** The agent and all that descend from it. @returns {Watching[]} */
  get family() {
    const children = [...this.peers.values()].filter(
      (each) => each.core.session.parent === this.core.id,
    )
    return [this, ...children.flatMap((each) => each.family)]
  }

  /** What is alive, and will wake the agent when it ends. */
  get unfinished() {
    const delegated = this.family.slice(1).some((each) => each.isRunning)
    return { delegated, awaits: delegated || awaitsAJob(this.core.session.state) }
  }

  /** For a session that has had turns before: it has been reopened, or is a fork. */
  recover() {
    const { session } = this.core
    session.recounted = !session.parent
    guarded(() => {
      if (recover(session.state, this.journal.path)) session.recounted = false
    })()
  }

  /** @param {Event} event */
  feed(event) {
    if (event.type === 'call') {
      followParent(this.core, event.t)
      collectAnswers(this.core, event.t)
    }
    feed(this.core, event)
    keepTime(this.peers)
    if (event.type === 'stop' || event.type === 'cancel' || (event.type === 'busy' && !event.what))
      this.writeWill()
    for (const problem of newsOfSettings(this.core)) this.showProblem(problem)
  }

  collect() {
    collectAnswers(this.core, Date.now())
  }

  noteLife() {
    const turn = turnOf(this.core)
    if (turn.state === 'silent') this.feed({ type: 'busy', t: Date.now() })
    else noteLife(turn, Date.now())
  }

  writeWill() {
    if (this.core.session.parent) return
    guarded(() => this.will.write(settingsOf(this.core).notify_command, lastWill(this.core)))()
  }

  tellOfEnding() {
    tellOfEnding(this.core, Date.now())
  }
}
