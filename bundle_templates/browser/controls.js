// The control that suits a setting's rule. Each gives its value as /lookup-config would take it.
/** @import { Field } from '../dsh/views.js' */
import { Switch } from '@deepseek-ai/dsh-client-ui-primitives'
import { createElement as h, useEffect, useState } from 'react'

/**
 * @typedef {{rule: SettingRule, field: Field, disabled: boolean, t: Translate,
 *   save(value: string): void}} ControlProps
 */

/** @param {ControlProps} props */
const Toggle = ({ rule, field, disabled, save }) =>
  h(Switch, {
    checked: field.value,
    label: rule.key,
    disabled,
    onChange: () => save(String(!field.value)),
  })

/** @param {ControlProps} props */
const Choice = ({ rule, field, disabled, save }) =>
  h(
    'select',
    {
      'aria-label': rule.key,
      value: field.value,
      disabled,
      onChange: (/** @type {any} */ event) => save(event.target.value),
    },
    rule.choices.map((choice) => h('option', { key: choice }, choice)),
  )

/** @param {ControlProps} props */
function Choices({ rule, field, disabled, save }) {
  /** @param {string} choice */
  const box = (choice) => {
    const checked = field.value.includes(choice)
    const toggled = rule.choices.filter((it) => field.value.includes(it) !== (it === choice))
    const onChange = () => save(JSON.stringify(toggled))
    const input = h('input', { type: 'checkbox', checked, disabled, onChange })
    return h('label', { key: choice }, input, choice)
  }
  const group = { className: 'lookup-choices', role: 'group', 'aria-label': rule.key }
  return h('div', group, rule.choices.map(box))
}

/** @param {unknown} value */
function asTyped(value) {
  if (!Array.isArray(value)) return String(value ?? '')
  return value.some((item) => /[,"'[\]]/.test(item)) ? JSON.stringify(value) : value.join(', ')
}

/** Saves on Enter, or when it is left. @param {ControlProps} props */
function Entry({ rule, field, disabled, save }) {
  const saved = asTyped(field.value)
  const [draft, setDraft] = useState(saved)
  useEffect(() => void setDraft(saved), [saved, field.hint])
  return h('input', {
    type: 'text',
    'aria-label': rule.key,
    inputMode: rule.range.length ? 'decimal' : 'text',
    autoComplete: 'off',
    spellCheck: false,
    placeholder: field.hint,
    value: draft,
    disabled,
    onChange: (/** @type {any} */ event) => setDraft(event.target.value),
    onKeyDown: (/** @type {any} */ event) =>
      event.key === 'Enter' && !event.nativeEvent.isComposing && event.target.blur(),
    onBlur() {
      if (draft === saved) return
      save(draft)
      // What the host keeps from the page must not stay on it either.
      if (field.value === null) setDraft('')
    },
  })
}

/** @param {ControlProps} props */
const Secret = ({ field, t }) => h('span', null, t(field.hint ? 'card.key-set' : 'card.key-unset'))

/** @param {SettingRule} rule */
export function controlFor(rule) {
  if (rule.secret) return Secret
  if (rule.type === 'boolean') return Toggle
  if (!rule.choices.length) return Entry
  return rule.type === 'array' ? Choices : Choice
}
