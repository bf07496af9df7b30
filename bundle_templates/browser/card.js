// The settings card on the Plugins page. The host checks each change as it does /lookup-config's.
/** @import { Field, SettingsView } from '../dsh/views.js' */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { createElement as h, useEffect, useState } from 'react'
import { callHostInTurn } from './api.js'
import { controlFor } from './controls.js'

/** @typedef {{done: boolean, text: string, value?: unknown}} Outcome */

/**
 * @param {{rule: SettingRule, field: Field, inProject: boolean, changes: number,
 *   change(request: object): Promise<Outcome>, t: Translate}} props
 */
function Setting({ rule, field, inProject, changes, change, t }) {
  const { key } = rule
  const disabled = inProject && rule.project === 'never'
  const [draft, setDraft] = useState(/** @type {string | null} */ (null))
  const [sent, setSent] = useState(/** @type {{value: unknown} | null} */ (null))
  const [answer, setAnswer] = useState(/** @type {Outcome | null} */ (null))
  // The refusal of a text lasts while that text is in the box, and any other answer until the
  // card's next change.
  const refusesText = answer && !answer.done && answer.value !== undefined
  const outcome = refusesText && answer.value !== draft ? null : answer
  useEffect(() => void (refusesText || setAnswer(null)), [changes])

  /** @param {unknown} value what the control shows meanwhile @param {object} [request] */
  async function save(value, request) {
    const mine = { value }
    setSent(mine)
    const got = await change({ action: 'set', name: key, value: String(value), ...request })
    setSent((latest) => (latest === mine ? null : latest))
    setAnswer(value === draft && !request ? { ...got, value } : got)
    if (got.done) setDraft((latest) => (latest === value ? null : latest))
  }
  function reset() {
    setDraft(null)
    save(field.value, { action: 'unset', value: '' })
  }

  const control = { rule, field, value: (sent ?? field).value, disabled, draft, setDraft, save, t }
  const isTypedList = rule.type === 'array' && !rule.choices.length
  const isLeading = SPEC.groups[0].rules.includes(rule)
  const title = t(isLeading ? `label.${key}` : `setting.${key}`)
  const remarks = [
    isLeading && t(`setting.${key}`),
    rule.secret ? t('card.key-where') : disabled && t('card.user-only'),
    isTypedList && !disabled && t(field.value ? 'card.list' : 'card.command'),
  ]
  return h(
    'div',
    { className: 'lookup-setting', 'data-setting': key },
    h(
      'div',
      { className: 'lookup-about' },
      h('b', null, title),
      field.layer !== 'default' &&
        h('span', { className: 'lookup-layer' }, t(`term.${field.layer}`)),
      h('p', null, h('code', null, key), ' ', remarks.filter(Boolean).join(' ')),
    ),
    field.written && h(Button, { size: 'sm', onClick: reset }, t('card.reset')),
    h(controlFor(rule), { ...control, name: `${title} (${key})` }),
    outcome &&
      h(
        'p',
        outcome.done
          ? { className: 'lookup-outcome', role: 'status' }
          : { className: 'lookup-outcome lookup-error', role: 'alert' },
        outcome.text,
      ),
  )
}

/** @param {{view: SettingsView, choose(project: string): void, t: Translate}} props */
function Scope({ view, choose, t }) {
  const onChange = (/** @type {any} */ event) => choose(event.target.value)
  return h(
    'label',
    { className: 'lookup-setting' },
    h('span', { className: 'lookup-about' }, t('card.scope'), h('p', null, view.file)),
    h(
      'select',
      { 'aria-label': t('card.scope'), value: view.project, onChange },
      h('option', { value: '' }, t('card.everywhere')),
      view.projects.map(({ path, title }) => h('option', { key: path, value: path }, title)),
    ),
  )
}

/**
 * A press saves the box that it leaves, and the answer moves the rows before the press ends.
 * @param {any} event
 */
const keepPress = ({ target, pointerId }) =>
  target.closest('button, summary, .lookup-choices label')?.setPointerCapture(pointerId)

/** @param {{t: Translate}} props */
export function Card({ t }) {
  const [project, choose] = useState('')
  const [view, setView] = useState(/** @type {SettingsView | null} */ (null))
  const [failure, setFailure] = useState('')
  const [changes, setChanges] = useState(0)
  const language = t('language')
  const failed = (/** @type {Error} */ error) => t('failed', { error: error.message })

  useEffect(() => {
    const loaded = callHostInTurn('settings', { project, language }).then(setView)
    loaded.then(() => '', failed).then(setFailure)
  }, [project, language])

  /** @param {object} request @returns {Promise<Outcome>} */
  function change(request) {
    setChanges((count) => count + 1)
    return callHostInTurn('settings', { project: view?.project ?? '', language }, request).then(
      ({ done, text, ...changed }) => {
        setView((shown) => (shown?.project === changed.project ? changed : shown))
        return { done, text }
      },
      (error) => ({ done: false, text: failed(error) }),
    )
  }

  /** @param {SettingRule} rule */
  const setting = (rule) =>
    view &&
    h(Setting, {
      // A row's draft and answer belong to one project and one language.
      key: `${view.project}/${language}/${rule.key}`,
      field: view.fields[rule.key],
      inProject: view.project !== '',
      ...{ rule, changes, change, t },
    })
  const problems = [...(view?.problems ?? []), failure].filter(Boolean)
  const [leading, ...others] = SPEC.groups.map(({ name, rules }) =>
    h('section', { key: name }, h('h4', null, t(`group.${name}`)), rules.map(setting)),
  )
  return h(
    'div',
    { className: 'lookup-card', onPointerDown: keepPress },
    h('style', null, SPEC.style),
    view && h(Scope, { view, choose, t }),
    problems.map((text) => h('p', { key: text, className: 'lookup-error', role: 'alert' }, text)),
    view && leading,
    view && h('details', null, h('summary', null, t('card.others')), others),
  )
}
