// The strip above the composer: what the plugin makes of this session, and what can be done.
/** @import { SessionView } from '../dsh/views.js' */
import {
  Button,
  IconChevronDownOutlineRegular,
  IconChevronUpOutlineRegular,
} from '@deepseek-ai/dsh-client-ui-primitives'
import { createElement as h, useEffect, useRef, useState } from 'react'
import { callHost } from './api.js'

/**
 * The host's view of a session, or null while it gives none.
 * @param {string} session @param {unknown[]} changes each asks again at once
 */
function useSessionView(session, changes) {
  const [latest, setLatest] = useState(/** @type {[string, SessionView | null]} */ (['', null]))
  useEffect(() => {
    let [live, timer] = [true, 0]
    async function poll() {
      if (!document.hidden) {
        const view = await callHost('session', { session }).catch(() => null)
        if (live) setLatest([session, view])
      }
      if (live) timer = window.setTimeout(poll, SPEC.pollMs)
    }
    poll()
    return () => {
      live = false
      clearTimeout(timer)
    }
  }, [session, ...changes])
  return latest[0] === session ? latest[1] : null
}

/**
 * Tells the host that the person is writing, which holds a resume back, and when they have erased it.
 * Sending empties the draft too, but then the hold must last until the message arrives.
 * @param {string} session @param {string} draft
 */
function useTypingSignal(session, draft) {
  const [toldAt, isErasing] = [useRef(0), useRef(false)]
  useEffect(() => {
    const listening = new AbortController()
    /** @param {Event & {key?: string}} event */
    const note = ({ key }) => {
      isErasing.current = key === 'Backspace' || key === 'Delete'
    }
    for (const type of ['keydown', 'pointerdown'])
      document.addEventListener(type, note, { capture: true, signal: listening.signal })
    return () => listening.abort()
  }, [])
  useEffect(() => {
    const isDue = draft ? Date.now() - toldAt.current > SPEC.pollMs : toldAt.current > 0
    if (!isDue) return
    toldAt.current = draft ? Date.now() : 0
    if (!draft && !isErasing.current) return
    // The resume then comes on time, which is no fault to show.
    callHost('session', { session }, { action: draft ? 'typing' : 'typed' }).catch(() => {})
  }, [session, draft])
}

/** @param {string} label @param {() => void} onClick */
const action = (label, onClick) => h(Button, { variant: 'outline', size: 'sm', onClick }, label)

/** @param {string} text @param {unknown[]} buttons */
const pendingLine = (text, ...buttons) =>
  h(
    'div',
    { className: 'lookup-line lookup-pending' },
    h('span', { className: 'lookup-grow' }, text),
    h('span', { className: 'lookup-actions' }, ...buttons),
  )

/** @param {{view: SessionView, t: Translate}} props */
function Details({ view, t }) {
  return h(
    'div',
    { className: 'lookup-details', tabIndex: 0 },
    view.reminder && h('h4', null, t('dock.reminder')),
    view.reminder && h('p', null, view.reminder),
    h('h4', null, t('dock.status')),
    h('p', null, view.status),
  )
}

/**
 * @param {{sessionId: string, session: {running: boolean, blank: boolean},
 *   input?: {draft: string}, t: Translate}} props
 */
export function Dock({ sessionId, session, input, t }) {
  const [open, setOpen] = useState(false)
  const [acted, setActed] = useState({ error: '' })
  const view = useSessionView(sessionId, [session.running, acted])
  const language = t('language')
  useTypingSignal(sessionId, input?.draft ?? '')
  useEffect(() => void callHost('menu', {}, { language }).catch(() => {}), [language])
  if (!view) return null

  /** @param {string} name @param {number} [number] of the alarm that the person is looking at */
  const act = (name, number) => () =>
    callHost('session', { session: sessionId }, { action: name, number }).then(
      () => setActed({ error: '' }),
      (error) => setActed({ error: t('failed', { error: error.message }) }),
    )
  // An empty session draws no command rows.
  const output = session.blank && view.output
  /** @param {number} number */
  const dismissals = (number) => [
    action(t('dock.dismiss'), act('dismiss', number)),
    action(t('dock.dismiss-always'), act('dismiss-always', number)),
  ]
  const heading = view.heading.map((key) => t(key, view)).join(t('state.joint'))
  const resuming = view.resumeInMs !== null
  const quiet = !(view.evidence || view.urgent || resuming || view.reviewing || output || open)
  const seconds = Math.ceil((view.resumeInMs ?? 0) / 1000)
  return h(
    'section',
    {
      className: 'lookup-dock',
      'aria-label': t('title'),
      'data-condition': view.condition,
      'data-urgent': view.urgent,
      'data-quiet': quiet,
    },
    h('style', null, SPEC.style),
    h(
      'div',
      { className: 'lookup-line' },
      h('span', { className: 'lookup-dot' }),
      h(
        'span',
        { className: 'lookup-heading' },
        h('span', { className: 'lookup-name' }, t('title')),
        h('span', { className: 'lookup-state', role: 'status' }, heading),
        view.night && h('span', null, t('night.on')),
        view.spending && h('span', null, view.spending),
        view.problems > 0 &&
          h('span', { className: 'lookup-error' }, t('dock.problems', { count: view.problems })),
      ),
      view.status &&
        h(
          'button',
          {
            type: 'button',
            className: 'lookup-toggle',
            'aria-label': t('dock.details'),
            'aria-expanded': open,
            onClick: () => setOpen(!open),
          },
          h(open ? IconChevronDownOutlineRegular : IconChevronUpOutlineRegular, { size: 14 }),
        ),
    ),
    view.evidence &&
      pendingLine(view.evidence, ...(view.dismissible ? dismissals(view.dismissible) : [])),
    view.waiting && pendingLine(view.waiting),
    view.outcome && !open && (view.urgent || !session.running) && pendingLine(view.outcome),
    ...[...view.others, ...(open ? view.past : [])]
      .filter((it) => it.evidence)
      .map((it) => pendingLine(it.evidence, ...dismissals(it.number))),
    resuming &&
      pendingLine(
        t('dock.resuming', { why: t(`dock.${view.resumeKind}`), seconds }),
        action(t('dock.no-resume'), act('no-resume')),
      ),
    view.reviewing &&
      pendingLine(t('dock.reviewing'), action(t('dock.no-review'), act('no-review'))),
    acted.error && h('p', { className: 'lookup-error', role: 'alert' }, acted.error),
    open && h(Details, { view, t }),
    output && !open && h('div', { className: 'lookup-details' }, h('p', null, output)),
  )
}
