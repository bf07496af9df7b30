// Figures and times, summed and as a person reads them. Every figure on the page is a sum of periods,
// so rows and totals agree under any filter.
/** @import { Amounts, Periods, Session } from './base.js' */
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

/** Any name that was not counted reads as 0. @param {{periods: Periods}[]} items @returns {Amounts} */
export function amountsOf(items) {
  /** @type {Amounts} */
  const sums = {}
  for (const [, amounts] of items.flatMap((item) => item.periods))
    for (const [name, amount] of Object.entries(amounts)) sums[name] = (sums[name] ?? 0) + amount
  return new Proxy(sums, { get: (_, name) => sums[String(name)] ?? 0 })
}

/** @param {Amounts} amounts */
export const spent = (amounts, prefix = '') =>
  dotted(
    counted('calls', amounts[`${prefix}calls`]),
    counted('tokens', amounts[`${prefix}tokens`]),
    counted('cached', amounts[`${prefix}cached_tokens`]),
  )

/** @param {Amounts} amounts @param {string} prefix */
export const timeAndSpent = (amounts, prefix) =>
  dotted(duration(amounts[`${prefix}ms`] / 1000), spent(amounts, prefix))

/** @param {{began: number, ended: number}} span @param {number} from @param {number} to */
export const overlaps = ({ began, ended }, from, to) => ended >= from && began < to

/** The part of a session from one time up to another, in seconds.
 * @param {Session} session @param {number} from @param {number} to @returns {Session} */
export function cutTo(session, from, to) {
  /** @param {number} t */
  const isWithin = (t) => t >= from && t < to
  /** @template {{periods: Periods, began: number, ended: number}} T @param {T} item @returns {T} */
  const cut = (item) => ({
    ...item,
    periods: item.periods.filter(([start]) => isWithin(start)),
    ...(overlaps(item, from, to) && {
      began: Math.max(item.began, from),
      ended: Math.min(item.ended, to),
    }),
  })
  if (session.began >= from && session.ended < to) return session
  const part = cut(session)
  const { brakes, stopped_calls } = amountsOf([part])
  return {
    ...part,
    brake: brakes || stopped_calls ? session.brake : [],
    marks: session.marks?.filter((mark) => isWithin(mark.t)),
    spins: session.spins?.map(cut).filter((spin) => spin.periods.length),
  }
}
