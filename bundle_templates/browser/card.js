// The settings card on the Plugins page. The host checks each change as it does /lookup-config's.
/** @import { Field, SettingsView } from '../dsh/views.js' */
import { Button } from '@deepseek-ai/dsh-client-ui-primitives'
import { createElement as h, useEffect, useState } from 'react'
import { callHost } from './api.js'
import { controlFor } from './controls.js'

/** @typedef {{done: boolean, text: string}} Outcome */

/**
 * @param {{rule: SettingRule, field: Field, inProject: boolean, outcome: Outcome | undefined,
 *   change(action: string, key: string, value?: string): Promise<void>, t: Translate}} props
 */
function Setting({ rule, field, inProject, outcome, change, t }) {
  const { key } = rule
  const disabled = inProject && rule.project === 'never'
  const save = (/** @type {string} */ value) => change('set', key, value)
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
    field.written &&
      h(Button, { size: 'sm', onClick: () => change('unset', key) }, t('card.reset')),
    h(controlFor(rule), { rule, field, disabled, save, t, name: `${title} (${key})` }),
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

/** @param {{t: Translate}} props */
export function Card({ t }) {
  const [project, choose] = useState('')
  const [view, setView] = useState(/** @type {SettingsView | null} */ (null))
  // By the setting's key, or '' for the card itself. A refusal stays until that setting is changed.
  const [outcomes, setOutcomes] = useState(/** @type {Record<string, Outcome>} */ ({}))
  /** @param {string} key @param {Outcome} outcome */
  const note = (key, outcome) =>
    setOutcomes((before) => ({
      ...Object.fromEntries(Object.entries(before).filter(([, each]) => !each.done)),
      [key]: outcome,
    }))
  const language = t('language')
  /** @param {string} key @returns {(error: Error) => void} */
  const failed = (key) => (error) =>
    note(key, { done: false, text: t('failed', { error: error.message }) })

  useEffect(() => {
    let live = true
    setOutcomes({})
    callHost('settings', { project, language }).then((got) => live && setView(got), failed(''))
    return () => {
      live = false
    }
  }, [project, language])

  /** @param {string} action @param {string} key */
  function change(action, key, value = '') {
    const query = { project: view?.project ?? '', language }
    return callHost('settings', query, { action, name: key, value }).then(
      ({ done, text, ...changed }) => {
        setView(changed)
        note(key, { done, text })
      },
      failed(key),
    )
  }

  /** @param {SettingRule} rule */
  const setting = (rule) =>
    view &&
    h(Setting, {
      key: `${view.project}/${rule.key}`,
      field: view.fields[rule.key],
      inProject: view.project !== '',
      outcome: outcomes[rule.key],
      ...{ rule, change, t },
    })
  const problems = [...(view?.problems ?? []), ...(outcomes[''] ? [outcomes[''].text] : [])]
  const [leading, ...others] = SPEC.groups.map(({ name, rules }) =>
    h('section', { key: name }, h('h4', null, t(`group.${name}`)), rules.map(setting)),
  )
  return h(
    'div',
    { className: 'lookup-card' },
    h('style', null, SPEC.style),
    view && h(Scope, { view, choose, t }),
    problems.map((text) => h('p', { key: text, className: 'lookup-error', role: 'alert' }, text)),
    view && leading,
    view && h('details', null, h('summary', null, t('card.others')), others),
  )
}
