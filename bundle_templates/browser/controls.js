// The control that suits a setting's rule. Each gives its value as /lookup-config would take it.
/** @import { Field } from '../dsh/views.js' */
import { Switch } from '@deepseek-ai/dsh-client-ui-primitives'
import { createElement as h, useState } from 'react'

/**
 * @typedef {{rule: SettingRule, name: string, field: Field, disabled: boolean, t: Translate,
 *   save(value: string): Promise<void>}} ControlProps
 */

/** @param {ControlProps} props */
const Toggle = ({ name, field, disabled, save }) =>
  h(Switch, {
    checked: field.value,
    label: name,
    disabled,
    onChange: () => save(String(!field.value)),
  })

/** @param {ControlProps} props */
const Choice = ({ rule, name, field, disabled, save }) =>
  h(
    'select',
    {
      'aria-label': name,
      value: field.value,
      disabled,
      onChange: (/** @type {any} */ event) => save(event.target.value),
    },
    rule.choices.map((choice) => h('option', { key: choice }, choice)),
  )

/** @param {ControlProps} props */
function Choices({ rule, name, field, disabled, save, t }) {
  /** @param {string} choice */
  const box = (choice) => {
    const checked = field.value.includes(choice)
    const toggled = rule.choices.filter((it) => field.value.includes(it) !== (it === choice))
    const onChange = () => save(JSON.stringify(toggled))
    const input = h('input', { type: 'checkbox', checked, disabled, onChange })
    return h(
      'label',
      { key: choice },
      input,
      rule.key === 'notify_on' ? t(`event.${choice}`) : choice,
    )
  }
  const group = { className: 'lookup-choices', role: 'group', 'aria-label': name }
  return h('div', group, rule.choices.map(box))
}

/** @param {unknown} value */
function asTyped(value) {
  if (!Array.isArray(value)) return String(value ?? '')
  return value.some((item) => /[,"'[\]]/.test(item)) ? JSON.stringify(value) : value.join(', ')
}

/** Saves on Enter or when it is left, and then shows what is in force. @param {ControlProps} props */
function Entry({ rule, name, field, disabled, save }) {
  const saved = asTyped(field.value)
  const [draft, setDraft] = useState(/** @type {string | null} */ (null))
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
    async onBlur() {
      // A hidden command shows as empty, so blanks alone are no change to it.
      if (draft !== null && draft.trim() !== saved) await save(draft)
      setDraft((latest) => (latest === draft ? null : latest))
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
