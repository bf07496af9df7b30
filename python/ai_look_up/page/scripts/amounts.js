// Every figure on the page is a sum of periods, so rows and totals agree under any filter.
/** @import { Amounts, Periods, Session } from './base.js' */
import { counted, dotted, duration } from './format.js'

/** Any name that was not counted reads as 0. @param {{periods: Periods}[]} items @returns {Amounts} */
export function amountsOf(items) {
  /** @type {Amounts} */
  const sums = {}
  for (const [, amounts] of items.flatMap((item) => item.periods))
    for (const [name, amount] of Object.entries(amounts)) sums[name] = (sums[name] ?? 0) + amount
  return new Proxy(sums, { get: (_, name) => sums[String(name)] ?? 0 })
}

/** @param {Amounts} amounts */
export const spent = (amounts, prefix = '', factor = 1) =>
  dotted(
    counted('calls', Math.round(amounts[`${prefix}calls`] * factor)),
    counted('tokens', Math.round(amounts[`${prefix}tokens`] * factor)),
    counted('cached', Math.round(amounts[`${prefix}cached_tokens`] * factor)),
  )

/** @param {Amounts} amounts @param {string} prefix */
export const timeAndSpent = (amounts, prefix) =>
  dotted(duration(amounts[`${prefix}ms`] / 1000), spent(amounts, prefix))

/** The part of a session from one time up to another, in seconds.
 * @param {Session} session @param {number} from @param {number} to @returns {Session} */
export function cutTo(session, from, to) {
  /** @param {number} t */
  const isWithin = (t) => t >= from && t < to
  /** @template {{periods: Periods, began: number, ended: number}} T @param {T} item @returns {T} */
  const cut = (item) => ({
    ...item,
    periods: item.periods.filter(([start]) => isWithin(start)),
    began: Math.max(item.began, from),
    ended: Math.min(item.ended, to),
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
