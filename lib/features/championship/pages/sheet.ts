/** The standings as a sheet to print. */

import { type Translate, wordsIn } from '../../../delivery/render/words.js'
import { type Block, type Cell, type Sheet, sheetLanguage } from '../../../delivery/sheet/sheet.js'
import type { Letterhead } from '../../club/index.js'
import { sentenceOf, TABLE_NAMES } from '../rules/schema.js'
import type { Championship } from '../scoring/championship.js'
import { TABLES, type Table } from '../scoring/season.js'
import { printScope } from './page.js'
import { printScore, raceLabels, scoreIn, scoreNotes } from './scores.js'

/** How many races fit across an upright page, and across one on its side. A longer season takes several tables. */
const UPRIGHT = 8
const ACROSS = 16

function tablesOf(championship: Championship, table: Table, t: Translate): Block[] {
  const { races, [table]: standings } = championship
  const labels = raceLabels(races, t)
  return Array.from({ length: standings.length && Math.ceil(races.length / ACROSS) }, (_, part): Block => {
    const within = <Item>(items: readonly Item[]): Item[] => items.slice(part * ACROSS, (part + 1) * ACROSS)
    const rows = standings.map((standing): Cell[] => [
      String(standing.position),
      standing.displayName,
      ...within(races).map(race => {
        const score = scoreIn(standing, race)
        return { text: printScore(score, t), shaded: score?.dropped }
      }),
      { text: t.number(standing.points), bold: true },
    ])
    const scores = within(labels).map(heading => ({ heading }))
    const columns = [{ heading: t('Pos') }, { heading: t('Name'), words: true }, ...scores, { heading: t('Points') }]
    return { type: 'table', heading: t(TABLE_NAMES[table]), columns, groups: [{ rows }] }
  })
}

/** All of it but the time of issue, so that equal standings give equal sheets. */
export function standingsSheet(
  championship: Championship,
  club: Letterhead,
  asked: string | undefined,
): Omit<Sheet, 'issuedAt' | 'utcOffsetMinutes'> {
  const language = sheetLanguage(asked)
  const t = wordsIn(language)
  const { races, provisional, rules } = championship
  const standings = TABLES.flatMap(table => championship[table])
  const notes = standings.length === 0 ? [t('Nobody has scored yet.')] : scoreNotes(races, standings, t)
  const [first = [], ...others] = TABLES.map(table => tablesOf(championship, table, t)).filter(
    tables => tables.length > 0,
  )
  return {
    language,
    club: club.name ?? undefined,
    logo: club.logo?.bytes,
    event: championship.name ?? t('Championship'),
    about: printScope({ ...championship, race: null }, t),
    title: t('Points by round'),
    status: provisional ? t('Provisional') : '',
    landscape: races.length > UPRIGHT,
    blocks: [
      ...first,
      { type: 'notes', lines: notes },
      ...others.flat(),
      { type: 'notes', lines: rules.map(rule => sentenceOf(rule, t)) },
    ],
    signatures: [],
  }
}
