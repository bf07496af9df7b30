// One agent for as long as DSH keeps it: feeds the engine and carries out its effects.
/** @import { Effect, Notice } from '../engine/types/effects.js' */
/** @import { Event } from '../engine/types/events.js' */
/** @import { Settings } from '../engine/types/settings.js' */
/** @import { Agent, Context, Execution, Result, SessionEvent } from './types.js' */
import { observe } from '../engine/core.js'
import { brakeReason } from '../engine/policy/brake.js'
import { inherit } from '../engine/policy/family.js'
import { inLanguage } from '../engine/signals/goal.js'
import { newState } from '../engine/state.js'
import { journalRows } from '../engine/wording/journal.js'
import { notification, unwatchedNotice } from '../engine/wording/notices.js'
import { summarise } from '../engine/wording/status.js'
import { say } from '../engine/wording/text.js'
import { liveSettings, loadSettings } from '../settings/files.js'
import { applySettings } from '../settings/night.js'
import { raiseFlag } from '../storage/files.js'
import { Answers } from './answers.js'
import { Chat } from './chat.js'
import { watchers } from './companions.js'
import { changedSince } from './disk.js'
import { guarded, log, report, reported } from './failures.js'
import { familyOf } from './family.js'
import { Journal } from './journal.js'
import { notify } from './notify.js'
import { Outbox } from './outbox.js'
import { callsTools, isInGoalCall, toCall, toEvent } from './reading.js'
import { recover } from './recovery.js'

export class Watched {
  state = newState(Date.now())
  #batch = 0
  #scriptWithCalls = ''
  /** @type {string[]} */
  #said = []
  #recounted = false
  #inGoalCall = false
  /** The causes of the gaps that the user has been told of. @type {Set<string>} */
  #toldGaps = new Set()

  /** @param {Context} ctx @param {Agent} agent @param {unknown} row */
  constructor(ctx, agent, row) {
    this.ctx = ctx
    this.agent = agent
    this.row = row
    this.root = agent.session.header.cwd ?? ''
    this.family = familyOf(ctx, agent)
    this.resolved = liveSettings(this.root, row)
    this.outbox = new Outbox(agent)
    this.chat = new Chat(this)
    this.answers = new Answers(this)
    this.journal = new Journal(this)
    // A session that has called a model before has been reopened, or is a fork.
    if (agent.session.requestHeader()) guarded(() => this.#recover())()
  }

  #recover() {
    this.#recounted = !this.family.parent
    if (recover(this.state, this.journal.path)) this.#recounted = false
  }

  /** In the session's language. @returns {Settings} */
  get settings() {
    return inLanguage(
      applySettings(this.state, this.resolved(), watchers.get(this.family.parent)?.state),
      this.state,
    )
  }

  /** Why the brake holds, or ''. */
  get brake() {
    return brakeReason(this.state, this.settings)
  }

  summary() {
    const { root, row, state, settings } = this
    // Those that are at hand were worded before the session had a language.
    const faulty = this.resolved().problems.length > 0
    const problems = faulty ? loadSettings(root, row, settings.language).problems : []
    const summary = summarise(state, settings, [...problems, ...reported()])
    return { ...summary, recounted: this.#recounted }
  }

  /** @param {Execution} exec @param {Result} result */
  onResult(exec, result) {
    if (exec.signal?.aborted) return
    const call = toCall(exec.name, exec.arguments, result, Date.now())
    call.scripted = exec.parent !== undefined
    call.batch = this.#batch ? String(this.#batch) : ''
    if (call.scripted) this.#scriptWithCalls = exec.rootCallId
    // A script has been counted through the calls that it made.
    else if (call.kind === 'script' && this.#scriptWithCalls === exec.rootCallId) return
    const parent = watchers.get(this.family.parent)
    if (parent) inherit(this.state, parent.state)
    this.answers.collect()
    this.outbox.release()
    this.feed(call)
    // A message would force one more model call on a turn that this result has ended.
    if (result.concludesTurn) this.outbox.withdraw()
  }

  /** @param {SessionEvent} sessionEvent */
  onSessionEvent({ type, data }) {
    if (type === 'step/start') this.#batch += 1
    else if (type === 'turn/start') this.chat.noteTurnStart()
    else if (type === 'user/message') this.outbox.noteRead(data.id)
    else if (type === 'turn/end') this.#onTurnEnd()
    // A job or a subagent can wake a braked agent. It may answer, but not act.
    else if (type === 'assistant/message' && callsTools(data.message.content))
      this.#halt(this.brake)
    this.#inGoalCall = isInGoalCall(this.#inGoalCall, type, data)
    const event = toEvent(type, data, Date.now(), this.family.parent, this.#inGoalCall)
    if (!event) return
    if (['prompt', 'cancel'].includes(event.type) || type === 'goal/change') this.outbox.lapse()
    this.feed(event)
  }

  #onTurnEnd() {
    // The session refuses changes from inside its own listener.
    queueMicrotask(
      guarded(() => {
        this.outbox.withdraw()
        this.answers.collect()
        return this.chat.noteTurnEnd()
      }),
    )
  }

  /** What Stop does, for an idle agent, which has no such button. */
  stopWaiting() {
    this.outbox.lapse()
    this.feed({ type: 'cancel', t: Date.now() })
  }

  /** @param {Event} event @param {string} [addition] the person's words, to follow a self-review */
  feed(event, addition) {
    const settled = this.resolved()
    const values = applySettings(this.state, settled, watchers.get(this.family.parent)?.state)
    if (!this.family.parent) this.#sayOnce(settled.problems)
    event.zone = -new Date().getTimezoneOffset()
    event.uptime = Math.floor(performance.now())
    const effects = observe(this.state, event, values, (since, throwaways) =>
      changedSince(this.root, since, throwaways),
    )
    if (values.enabled && values.journal)
      this.journal.add(journalRows(this.state, event, effects, inLanguage(values, this.state)))
    // One effect that fails must not cost the others, the brake least of all.
    for (const effect of effects) guarded(() => this.#carryOut(effect, event, addition))()
    if (settled.gaps.length && !this.family.parent && event.type !== 'glance') this.#tellOfGaps()
    return effects
  }

  /** Once a session, that the brake or the notice will not work as the user expects. */
  #tellOfGaps() {
    const { language } = this.settings
    if (this.resolved().gaps.every(({ cause }) => this.#toldGaps.has(cause))) return
    for (const { cause, text, command } of loadSettings(this.root, this.row, language).gaps) {
      this.#toldGaps.add(cause)
      if (!raiseFlag(this.agent.id, `told-${cause}`)) continue
      this.chat.noteGap(text)
      guarded(() => this.#notify(command, unwatchedNotice(this.state, text, language)))()
    }
  }

  /** @param {string[]} problems */
  #sayOnce(problems) {
    for (const problem of problems) if (!this.#said.includes(problem)) log(problem)
    this.#said = problems
  }

  /** @param {Effect} effect @param {Event} cause @param {string} [addition] */
  #carryOut(effect, cause, addition) {
    if (effect.type === 'reminder' && effect.level === 'alarm') this.chat.noteAlarm(effect.evidence)
    if (effect.type === 'self-review') {
      this.outbox.send('steer', addition ? `${effect.text} ${addition}` : effect.text)
    } else if (effect.audience === 'model') {
      return this.#tellModel(effect.text, 'awaited' in effect && effect.awaited, cause)
    } else if (effect.audience === 'person') {
      return this.#tellPerson(effect)
    } else if (effect.type === 'review') {
      this.answers.ask(effect)
    } else if (effect.type === 'halt') {
      this.#halt(effect.text)
    } else if (effect.type === 'verdict') {
      if (effect.awaited && !effect.verdict.stale) this.chat.noteVerdict(effect.verdict)
    } else if (!['recovered', 'dismissed'].includes(effect.type)) {
      report(say(this.settings.language, 'error.effect', effect))
    }
  }

  /** @param {string} text @param {boolean} wakes @param {Event} cause */
  async #tellModel(text, wakes, cause) {
    if (cause.type === 'call') return this.outbox.send('inject', text)
    this.outbox.hold({ text, wakes, lasts: cause.type === 'dismiss' })
    if (!wakes) return
    await this.agent.whenIdle()
    if (watchers.get(this.agent.id) === this && !this.brake) this.outbox.wake()
  }

  /** @param {Notice} notice */
  async #tellPerson(notice) {
    const parent = watchers.get(this.family.parent)
    if (parent) {
      parent.feed({ type: 'child', t: Date.now(), name: this.family.name, alert: notice.alert })
      return
    }
    console.error(notice.text)
    this.chat.noteUrgent()
    await this.#notify(this.settings.notify_command, notice)
  }

  /** @param {string[]} command @param {Notice} notice */
  async #notify(command, notice) {
    const { language } = this.settings
    if (!command.length) return
    const about = { host: 'dsh', session: this.agent.id, project: this.root }
    const sent = await notify(command, notification(notice, about, language), language)
    if (!sent) this.journal.addStatus()
  }

  /** Ends the turn, which also pauses a /goal. @param {string} reason '' does nothing */
  #halt(reason) {
    if (!reason) return
    this.chat.noteUrgent()
    // A prompt that the person has queued stays in the inbox.
    queueMicrotask(guarded(() => this.agent.cancel({ kind: 'hook', reason }, { keepInbox: true })))
  }

  dispose() {
    this.answers.dispose()
    this.journal.close()
  }
}
