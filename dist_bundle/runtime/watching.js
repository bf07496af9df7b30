// Generated from bundle_templates/runtime/watching.js. Do not edit.
// What every host that runs the bundle keeps for one live agent. Each adapter extends it.
/** @import { Model } from './reviews.js' */
/** @import { Agent, Effect, Event, Host, QuietTimes, Session } from '../types/index.js' */
import {
  awaitsAJob,
  blank,
  isNearlyUsedUp,
  isOpen,
  isUsedUp,
  loopIn,
  noteLife,
  say,
} from '../engine/index.js'
import { applySettings, brakeOf, noteHostGone } from '../session/agent.js'
import { collectAnswers, feed, followParent, hearOfChild, isScripted } from '../session/feeding.js'
import { charge } from '../session/metering.js'
import {
  crashNotice,
  isOutOfTime,
  noteQuiet,
  overdue,
  tellOfEnding,
  timed,
  turnOf,
} from '../session/quiet.js'
import { newsOfSettings } from '../session/telling.js'
import { LOOPS, TURNS } from '../spec.js'
import { agentOnNode } from './agent.js'
import { guarded, log } from './failures.js'
import { notify, Watchdog } from './notify.js'
import { Reviews } from './reviews.js'
import { Store } from './store.js'

/** @type {WeakMap<Watching, QuietTimes>} */
const quietTimes = new WeakMap()
/** @type {NodeJS.Timeout | undefined} */
let timer
let lastTick = 0

/** Whether the family still needs the timer. @param {Watching} head @param {number} elapsed */
function tickFor(head, elapsed) {
  const family = head.family.map((each) => each.core)
  // The hours run on after a silence has been told of.
  const hasDeadline = head.core.settings.budget_hours > 0 && isOpen(turnOf(head.core))
  if (!(timed(family).length || hasDeadline)) return false
  applySettings(head.core)
  const t = Date.now()
  const late = isOutOfTime(head.core, t) ? head.family : []
  for (const each of late) if (isOpen(turnOf(each.core))) each.feed({ type: 'deadline', t })
  if (head.isResuming) return true
  const counted = quietTimes.get(head) ?? blank('QuietTimes')
  quietTimes.set(head, counted)
  for (const agent of overdue(counted, family, elapsed, t, true)) noteQuiet(agent, t)
  head.armWatchdog()
  return true
}

/** @param {Map<string, Watching>} watchers */
function tick(watchers) {
  const elapsed = Date.now() - lastTick
  lastTick += elapsed
  const heads = [...watchers.values()].filter((it) => !watchers.has(it.core.session.parent))
  let isNeeded = false
  for (const head of heads) guarded(() => (isNeeded = tickFor(head, elapsed) || isNeeded))()
  if (isNeeded) return
  clearInterval(timer)
  timer = undefined
}

/** @param {Map<string, Watching>} watchers all of the host's */
export function keepTime(watchers) {
  if (timer) return
  lastTick = Date.now()
  timer = setInterval(guarded(tick), TURNS.tick_ms, watchers).unref()
}

export class Watching {
  watchdog = new Watchdog()

  reviews = new Reviews(this)

  /** How many messages the person has sent, read or not. A new one ends any wait of ours. */
  heard = 0

  /**
   * @param {Session} fresh is used unless one is stored. @param {Host} host
   * @param {Map<string, Watching>} peers by id @param {Model} model
   */
  constructor(fresh, host, peers, model) {
    this.peers = peers
    this.model = model
    /** @type {Store} */
    this.store = new Store(fresh.session, () => this.core)
    let session = fresh
    guarded(() => {
      session = { ...(this.store.read() ?? fresh), root: fresh.root }
      noteHostGone(session)
    })()
    /** @type {Agent} */
    this.core = agentOnNode(session, host, {
      is_headless: () => this.isHeadless,
      write_rows: (rows) => this.store.add(rows),
      ask: (review) => this.reviews.ask(review),
      find_answer: (pending, language) => this.reviews.find(pending, language),
      forget_answer: guarded((pending) => this.reviews.forget(pending)),
      // Status reads the record, so that is saved before a notice and again with its failure.
      notify: guarded(async (...notice) => {
        guarded(() => this.store.save())()
        if (!(await notify(...notice))) this.store.save()
      }),
      // One effect that fails must not cost the others, the brake least of all.
      present: guarded((effect) => this.present(effect)),
      parent: () => peers.get(session.parent)?.core.session ?? null,
      tell_parent: guarded((notice) => {
        const parent = peers.get(session.parent)
        if (parent) hearOfChild(parent.core, session.name, notice, Date.now())
      }),
    })
  }

  /** For a moment at which the agent means to go on, and that brings no event. */
  checkBudget() {
    const [{ core }, t] = [this, Date.now()]
    const spent = brakeOf(core) ? null : charge(core)
    const isDue = core.session.state.budget.warned ? isUsedUp : isNearlyUsedUp
    if (spent && isDue(spent, t, core.settings)) this.feed({ type: 'deadline', t })
  }

  /** Why the brake holds at such a moment. */
  brakeNow() {
    applySettings(this.core)
    this.checkBudget()
    return brakeOf(this.core)
  }

  /** Why the prompt that has just been fed must start no work, if a script has sent it. */
  get refusal() {
    const { core } = this
    const reason = isScripted(core) ? brakeOf(core) : ''
    if (!reason || core.session.state.budget.stop) return reason
    return `${reason} ${say(core.settings.language, 'brake.scripted')}`
  }

  /** @param {number} tokens those of one reply */
  spend(tokens) {
    if (tokens) charge(this.core, 0, tokens)
  }

  /** Shows or does what the host can. @param {Effect} _effect @returns {unknown} */
  present(_effect) {
    return undefined
  }

  /** @param {string} problem with the settings */
  showProblem(problem) {
    log(problem)
  }

  get isHeadless() {
    return false
  }

  /** The agent has gone, or the plugin has been unloaded. */
  get isDisposed() {
    return this.peers.get(this.core.id) !== this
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

  /** @param {Event} event */
  feed(event) {
    if (event.type === 'call') {
      followParent(this.core, event.t)
      collectAnswers(this.core, event.t)
    }
    // A brake that this prompt brings about has a notice of its own.
    const isHeld = event.type === 'prompt' && brakeOf(this.core)
    feed(this.core, event)
    if (isHeld && this.refusal) console.error(this.refusal)
    // A headless run exits as soon as its turn has ended.
    if (event.type === 'stop' || event.type === 'cancel') guarded(() => this.store.save())()
    keepTime(this.peers)
    if (event.type === 'stop' || event.type === 'cancel' || (event.type === 'busy' && !event.what))
      this.armWatchdog()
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

  armWatchdog() {
    if (this.core.session.parent) return
    guarded(() => this.watchdog.write(this.core.settings.notify_command, crashNotice(this.core)))()
  }

  tellOfEnding() {
    tellOfEnding(this.core, Date.now())
    this.armWatchdog()
  }
}

/** A text or a piece of reasoning. `judged` is how much of it has been looked at.
 * @typedef {{text: string, judged: number}} Growing */

/**
 * Adds to the block, and says whether a loop has been found and reported.
 * @param {Watching} watching @param {Growing} block @param {string} more
 */
export function growsIntoLoop(watching, block, more) {
  block.text += more
  if (
    block.text.length - block.judged <
    Math.max(LOOPS.least_chars, block.judged / LOOPS.stream_share)
  )
    return false
  block.judged = block.text.length
  const loop = loopIn(block.text, watching.core.session.state.goal.latest)
  if (loop) watching.feed({ type: 'loop', t: Date.now(), loop })
  return Boolean(loop)
}
