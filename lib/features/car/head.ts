/** Who a car is and how it stands: the head of its own page, and of its laps on the commentator's. */

import { colourOf } from '../../delivery/render/livery.js'
import { printRemark, printState } from '../../delivery/render/printing.js'
import { withQuery } from '../../delivery/render/query.js'
import { render } from '../../delivery/render/templates.js'
import type { Scene } from '../../delivery/render/view.js'
import { crewNames } from '../../timing/analysis/crew.js'
import type { Row, Session } from '../../timing/model/snapshot.js'
import { sportOf } from '../../timing/sports/sports.js'
import { type ColumnName, columnsNamed } from '../table/index.js'

/** Where two cars share a number, each is found by its key, and the number finds the one ahead. */
export function rowNamed({ rows }: Session, name: string | undefined): Row | undefined {
  if (name === undefined) return undefined
  const lower = name.toLowerCase()
  return rows.find(row => row.key === name) ?? rows.find(row => row.number.toLowerCase() === lower)
}

export function titleOf({ session, t }: Scene, { number, name }: Row): string {
  return name ? `${number} ${name}`.trim() : t(sportOf(session.info).words.competitor, { number })
}

export function carHead(scene: Scene, row: Row, facts?: readonly ColumnName[]): string {
  const { session, t } = scene
  const { kind, rankedByClass } = session.info
  const classed = !rankedByClass && session.rows.some(other => other.class !== row.class)
  const names: ColumnName[] = [
    'position',
    ...(classed ? (['class_position'] as const) : []),
    ...(facts ?? (sportOf(session.info).facts(kind) as readonly ColumnName[])),
  ]
  const columns = names.flatMap(name => columnsNamed(name, { session, t, inClass: rankedByClass }))
  const { meeting, id } = session.info
  const drivers = crewNames(row).map(driver => ({
    name: driver,
    href: withQuery(`${scene.site.base}/drivers`, { driver, meeting: meeting ?? id, number: row.number }),
  }))
  return render('car/head', {
    title: titleOf(scene, row),
    colour: colourOf(row),
    // Beside a runner's name, FIN would be read as a country.
    sign: row.state !== 'finished' && printState(row, session.info),
    drivers,
    about: [row.team, row.make, row.class, printRemark(row, t), row.corrected && t('Corrected by the operator')].filter(
      Boolean,
    ),
    facts: columns.map(column => ({ name: column.heading, value: column.text(row) })).filter(({ value }) => value),
  })
}
