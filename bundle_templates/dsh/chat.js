// What the person is shown of one session. Chat hides our messages and folds a finished turn,
// but the row of a command that is run between turns stays in sight.
/** @import { Watched } from './agent.js' */
/** @import { Outcome } from './types.js' */
/** @import { Verdict } from '../types/index.js' */
import {
  counted,
  headline,
  needsPerson,
  quote,
  say,
  stateOf,
  statusDetails,
  term,
} from '../engine/index.js'
import { guarded } from '../runtime/failures.js'
import { summaryOf } from '../session/agent.js'
import { QUOTES } from '../spec.js'

const nothingYet = () => ({ alarms: 0, evidence: '', urgent: false, verdict: '', gap: '' })

export class Chat {
  #news = nothingYet()
  #inTurn = false
  /** What the /lookup-status that we are running is to print. @type {Outcome | undefined} */
  announcement
  /** Of the last command, for an empty session, which draws no rows. */
  output = ''

  /** @param {Watched} watched */
  constructor(watched) {
    this.watched = watched
    this.#inTurn = watched.agent.status === 'running'
  }

  /** @param {string} evidence */
  noteAlarm(evidence) {
    this.#note({ alarms: this.#news.alarms + 1, evidence })
  }

  noteUrgent() {
    this.#note({ urgent: true })
  }

  /** @param {string} gap why the brake or the notice will not work */
  noteGap(gap) {
    this.#note({ gap })
  }

  /** @param {Verdict} verdict */
  noteVerdict(verdict) {
    const { language } = this.watched.core.settings
    const values = {
      error: verdict.error,
      verdict: term(verdict.verdict, language),
      reason: quote(verdict.reason, QUOTES.verdict, 'person'),
      suggestion: quote(verdict.suggestion, QUOTES.verdict, 'person'),
    }
    this.#note({ verdict: say(language, verdict.error ? 'row.no-verdict' : 'row.verdict', values) })
  }

  noteTurnStart() {
    this.#inTurn = true
    this.output = ''
  }

  /** At once, since a queued prompt begins the next turn a moment later. */
  noteTurnEnd() {
    this.#inTurn = false
    return this.#show()
  }

  /** @param {Partial<ReturnType<typeof nothingYet>>} news */
  #note(news) {
    Object.assign(this.#news, news)
    // The session refuses changes from inside its own listener.
    if (!this.#inTurn) queueMicrotask(guarded(() => this.#show()))
  }

  async #show() {
    const { alarms, evidence, urgent, verdict, gap } = this.#news
    this.#news = nothingYet()
    const { core, isHeadless } = this.watched
    if (!(alarms || urgent || verdict || gap) || core.session.parent || isHeadless) return
    const [summary, { language }] = [summaryOf(core), core.settings]
    const needed = needsPerson(stateOf(summary), false)
    const tally = { alarms: counted(alarms, 'alarm', language), evidence }
    const lines = [
      verdict,
      needed || !(alarms || verdict || gap) ? headline(summary, language) : '',
      gap,
      alarms && !needed ? say(language, 'row.alarms', tally) : '',
      statusDetails(summary, language),
    ]
    this.announcement = [!(needed || gap), lines.filter(Boolean).join('\n')]
    try {
      await this.run('status')
    } finally {
      this.announcement = undefined
    }
  }

  /** As if the person had typed it. @param {string} line */
  async run(line) {
    const { ctx, agent } = this.watched
    await ctx.get('commands')?.execute(agent, `/lookup-${line}`, [], new AbortController().signal)
  }
}
