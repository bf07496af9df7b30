// Figures and times as a person reads them.
import { label } from './base.js'

const LANGUAGE = document.documentElement.lang
const HOUR = /** @type {const} */ ({ hour: '2-digit', minute: '2-digit', hourCycle: 'h23' })
const ON_THE_DAY = new Intl.DateTimeFormat(LANGUAGE, HOUR)
const WITH_THE_DAY = new Intl.DateTimeFormat(LANGUAGE, { month: 'short', day: 'numeric', ...HOUR })
const WITH_THE_YEAR = new Intl.DateTimeFormat(LANGUAGE, {
  year: 'numeric',
  month: 'short',
  day: 'numeric',
  ...HOUR,
})

/** @param {unknown[]} parts */
export const dotted = (...parts) => parts.filter(Boolean).join(' · ')

/** @param {number} value */
export const number = (value) => value.toLocaleString(LANGUAGE)

/** Nothing for none. @param {string} key @param {number | null} count */
export const counted = (key, count) => (count ? label(key, { count: number(count) }) : '')

/** @param {number} seconds */
export function duration(seconds) {
  const minutes = Math.round(seconds / 60)
  if (seconds < 60) return label('seconds', { count: Math.round(seconds) })
  if (minutes < 60) return label('minutes', { count: minutes })
  return label('hours', { hours: number(Math.floor(minutes / 60)), minutes: minutes % 60 })
}

/** The day is left out if it is that of `near`. Without dates, it is the time since the start.
 * @param {number} seconds @param {boolean} dated @param {number} near */
export function moment(seconds, dated = true, near = 0) {
  if (!dated) return `+${duration(seconds)}`
  const date = new Date(seconds * 1000)
  if (date.toDateString() === new Date(near * 1000).toDateString()) return ON_THE_DAY.format(date)
  return (date.getFullYear() === new Date().getFullYear() ? WITH_THE_DAY : WITH_THE_YEAR).format(
    date,
  )
}

/** @param {{began: number, ended: number}} span @param {boolean} dated @param {number} near */
export function period({ began, ended }, dated, near = 0) {
  const [start, end] = [moment(began, dated, near), moment(ended, dated, began)]
  return start.endsWith(end) ? start : `${start} – ${end}`
}

/** @param {number} first @param {number} last */
export const callSpan = (first, last) =>
  last > first ? label('span', { first, last }) : label('call', { call: first })

/** @param {string} folder */
export const folderName = (folder) => folder.split(/[/\\]/).findLast(Boolean) ?? folder
