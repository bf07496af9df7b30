// The head of the report: who needs the reader, and what the plugin did for them.
/** @import { Session } from './base.js' */

import { button, byId, data, element, label } from './base.js'
import { titleOf } from './card.js'
import { amountsOf, dotted, folderName, moment, number, timeAndSpent } from './figures.js'

const LISTED_NEEDS = 6

/** @param {Session[]} sessions */
function brakeSentences(sessions) {
  const braked = sessions.filter((session) => session.brake.length)
  const { real = [], simulated = [] } = Object.groupBy(braked, ({ basis }) =>
    basis === 'simulation' ? 'simulated' : 'real',
  )
  const saved = timeAndSpent(amountsOf(simulated), 'stopped_')
  return [
    real.length && label('brake.stopped', { count: real.length }),
    simulated.length && label('brake.would-save', { count: simulated.length, cost: saved }),
  ]
}

/** @param {Session[]} sessions */
function sentences(sessions) {
  const { spins, recoveries } = amountsOf(sessions)
  const { reviews, review_tokens } = amountsOf(
    sessions.filter((session) => amountsOf([session]).review_tokens),
  )
  const simulated = sessions.filter((session) => session.basis === 'simulation').length
  return [
    data.tried && label('tried', { settings: data.tried }),
    ...brakeSentences(sessions),
    spins && label('recoveries', { count: number(recoveries), spins: number(spins) }),
    review_tokens && label('reviews', { count: number(reviews), tokens: number(review_tokens) }),
    !data.tried && simulated && label('simulated', { count: number(simulated) }),
  ].filter(Boolean)
}

/** @param {Session} session @param {(session: Session) => void} goTo */
const needLine = (session, goTo) =>
  element(
    'li',
    '',
    element('b', '', label(`state.${session.state}`)),
    button('link', titleOf(session), () => goTo(session)),
    element(
      'span',
      'about',
      dotted(
        session.dated && moment(session.ended, true, data.made),
        folderName(session.project),
        session.ending_why,
      ),
    ),
    Boolean(session.last_check) && element('span', 'about', session.last_check),
  )

/** @param {Session[]} sessions @param {(session: Session) => void} goTo @param {() => void} showAll */
export function showMorning(sessions, goTo, showAll) {
  const urgent = sessions.filter((each) => each.urgent)
  const latest = urgent.sort((a, b) => b.ended - a.ended).slice(0, LISTED_NEEDS)
  const more = label('needs.all', { count: number(urgent.length) })
  const needs = element(
    'section',
    'needs',
    element('h3', '', label('needs')),
    element('ul', '', ...latest.map((session) => needLine(session, goTo))),
    urgent.length > latest.length && button('link', more, showAll),
  )
  byId('morning').replaceChildren(
    ...sentences(sessions).map((text) => element('p', '', text)),
    ...(urgent.length ? [needs] : []),
  )
}
