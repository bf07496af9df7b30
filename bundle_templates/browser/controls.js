// The control that suits a setting's rule. Each gives its value as /lookup-config would take it.
/** @import { Field } from '../dsh/views.js' */
import { Switch } from '@deepseek-ai/dsh-client-ui-primitives'
import { createElement as h } from 'react'

/**
 * `value` runs ahead of the field's while a change is on its way. `draft` is text not yet accepted.
 * @typedef {{rule: SettingRule, name: string, field: Field, value: any, disabled: boolean,
 *   draft: string | null, setDraft(text: string | null): void, t: Translate,
 *   save(value: unknown, request?: object): void}} ControlProps
 */

/** @param {ControlProps} props */
const Toggle = ({ name, value, disabled, save }) =>
  h(Switch, { checked: value, label: name, disabled, onChange: () => save(!value) })

/** @param {ControlProps} props */
function Choice({ rule, name, value, disabled, save, t }) {
  const onChange = (/** @type {any} */ event) => save(event.target.value)
  const options = rule.choices.map((id) =>
    h('option', { key: id, value: id, title: id }, t(`choice.${rule.key}.${id}`)),
  )
  return h('select', { 'aria-label': name, title: value, value, disabled, onChange }, options)
}

/** @param {ControlProps} props */
function Choices({ rule, name, value, disabled, save, t }) {
  /** @param {string} id */
  const box = (id) => {
    const checked = value.includes(id)
    const toggled = rule.choices.filter((it) => value.includes(it) !== (it === id))
    const onChange = () => save(toggled, { value: id, ticked: !checked })
    const input = h('input', { type: 'checkbox', checked, disabled, onChange })
    return h('label', { key: id, title: id }, input, t(`choice.${rule.key}.${id}`))
  }
  const group = { className: 'lookup-choices', role: 'group', 'aria-label': name }
  return h('div', group, rule.choices.map(box))
}

/** @param {unknown} value */
function asTyped(value) {
  if (!Array.isArray(value)) return String(value ?? '')
  return value.some((item) => /[,"'[\]]/.test(item)) ? JSON.stringify(value) : value.join(', ')
}

/** Saves on Enter or when it is left, and keeps text that was refused. @param {ControlProps} props */
function Entry({ rule, name, field, value, disabled, draft, setDraft, save }) {
  const saved = asTyped(field.value)
  return h('input', {
    type: 'text',
    'aria-label': name,
    inputMode: rule.range.length ? 'decimal' : 'text',
    autoComplete: 'off',
    spellCheck: false,
    placeholder: field.hint,
    value: draft ?? saved,
    disabled,
    onChange: (/** @type {any} */ event) => setDraft(event.target.value),
    onKeyDown: (/** @type {any} */ event) =>
      event.key === 'Enter' && !event.nativeEvent.isComposing && event.target.blur(),
    onBlur() {
      // A hidden command shows as empty, so blanks alone are never a change to it.
      const isSettled = field.value === null || value === field.value
      if (isSettled && draft?.trim() === saved) setDraft(null)
      else if (draft !== null) save(draft)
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
