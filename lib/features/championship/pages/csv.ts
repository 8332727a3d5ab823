/** The standings for a spreadsheet: a row for each competitor of each table, and a column for each race. */
import { wordsIn } from '../../../delivery/render/words.js'
import { writeCsv } from '../../api/index.js'
import type { Championship } from '../scoring/championship.js'
import { TABLES, type Table } from '../scoring/season.js'
import { raceLabels, scoreIn } from './scores.js'

export const ROW_NAMES: Readonly<Record<Table, string>> = {
  drivers: 'driver',
  entries: 'entry',
  teams: 'team',
  makes: 'make',
}

/** A row's races add up to its points and what it has dropped. */
export function standingsCsv(championship: Championship, language: string | undefined): string {
  const { races } = championship
  const lines = TABLES.flatMap(table =>
    championship[table].map(standing => {
      const { position, name, points, dropped, wins } = standing
      return [
        ROW_NAMES[table],
        position,
        name,
        points,
        dropped,
        wins,
        ...races.map(race => scoreIn(standing, race)?.points ?? null),
      ]
    }),
  )
  const headings = ['table', 'position', 'name', 'points', 'dropped', 'wins', ...raceLabels(races, wordsIn('en'))]
  return writeCsv([headings, ...lines], language)
}
