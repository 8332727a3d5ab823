/** Which rows and columns a table has. */

import { commaList, type Parameter } from '../../delivery/render/query.js'
import type { Scene, Site } from '../../delivery/render/view.js'
import { KINDS } from '../../timing/model/reading.js'
import type { Row } from '../../timing/model/snapshot.js'
import { sportOf } from '../../timing/sports/sports.js'
import { COLUMN_NAMES, type Column, type ColumnName, columnsNamed } from './columns.js'

/** As many as the column holds. */
const CLASS_LETTERS = 10
const CLASSES: readonly ColumnName[] = ['class', 'class_position', 'class_gap']
const BY_POINTS: readonly ColumnName[] = [
  'position',
  'number',
  'name',
  'state',
  'team',
  'class',
  'class_position',
  'points',
  'best_lap',
]

/** `shortName`, `short-name` and `Short name` are all `short_name`. */
export function readColumnNames(text: string): ColumnName[] {
  const letters = (name: string): string => name.toLowerCase().replace(/[-_ ]/g, '')
  return (commaList(text)?.split(',') ?? []).map(asked => {
    const name = COLUMN_NAMES.find(known => letters(known) === letters(asked))
    if (!name) throw new Error(`a list of columns, since "${asked}" is none of ${COLUMN_NAMES.join(', ')}`)
    return name
  })
}

export const columnList: Parameter = text => [...new Set(readColumnNames(text))].join(',') || undefined

/** The words with which all classes begin, such as a series' name, where a cut-off name would show nothing else. */
export function classStem(classes: readonly string[]): string {
  if (classes.length < 2 || classes.every(name => name.length <= CLASS_LETTERS)) return ''
  let stem = ''
  for (const word of classes[0]?.match(/\S+ (?=\S)/g) ?? []) {
    if (!classes.every(name => name.startsWith(stem + word))) break
    stem += word
  }
  return stem
}

/** The rows of the class that was asked for, and no more than `top` of them. */
export function rowsOf({ session, query }: Pick<Scene, 'session' | 'query'>): readonly Row[] {
  const wanted = query.class?.toLowerCase()
  const rows = wanted ? session.rows.filter(row => row.class?.toLowerCase() === wanted) : session.rows
  return query.top ? rows.slice(0, Number(query.top)) : rows
}

/** The class that was asked for, as the timekeeper writes it. */
export function chosenClass(scene: Pick<Scene, 'session' | 'query'>): string | undefined {
  return scene.query.class && (rowsOf(scene)[0]?.class ?? scene.query.class)
}

/** Whether the URL names the columns. In CSV and text, `fields=` does so too. */
export function isChosen({ query }: Scene): boolean {
  return !!(query.columns ?? query.fields)
}

export function columnNamesOf({ session, site, query }: Scene): readonly ColumnName[] {
  const asked = query.columns ?? query.fields
  if (asked) return readColumnNames(asked)
  const { kind } = session.info
  const chosen = site.columns[kind]
  const byPoints = session.made?.by === 'points'
  if (chosen && !byPoints) return chosen as readonly ColumnName[]
  const names = byPoints ? BY_POINTS : (sportOf(session.info).columns(kind) as readonly ColumnName[])
  const manyClasses = !query.class && session.rows.some(row => row.class !== session.rows[0]?.class)
  return manyClasses ? names : names.filter(name => !CLASSES.includes(name))
}

/** A column that the feed does not fill is left out. */
export function columnsOf(scene: Scene, names: readonly ColumnName[] = columnNamesOf(scene)): Column[] {
  const { session, query, t } = scene
  const setting = { session, t, inClass: !!query.class || session.info.rankedByClass }
  return names
    .flatMap(name => columnsNamed(name, setting))
    .filter(column => column.awaited || session.rows.some(row => column.text(row) !== ''))
}

/** `race=position,name` sets one kind's columns, and a bare list those of every kind. */
export function columnChoice(settings: readonly string[]): Site['columns'] {
  const bare = settings.filter(setting => !setting.includes('=')).join(',')
  const choices = [
    ...(bare ? KINDS.map(kind => `${kind}=${bare}`) : []),
    ...settings.filter(setting => setting.includes('=')),
  ]
  return Object.fromEntries(
    choices.map(choice => {
      const [asked = '', list = ''] = choice.split('=')
      const kind = KINDS.find(known => known === asked.toLowerCase().replace(/\W/g, ''))
      if (!kind) throw new Error(`"${asked}" is not one of ${KINDS.join(', ')}.`)
      try {
        return [kind, readColumnNames(list)]
      } catch (error) {
        throw new Error(`"${list}" is not ${(error as Error).message}.`)
      }
    }),
  )
}
