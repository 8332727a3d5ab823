import { seasonFrom } from '../../../lib/features/championship/files/season-file.js'
import { Scorer } from '../../../lib/features/championship/scoring/scorer.js'

export const archiveOf = sessions => ({
  list: () => sessions.map(({ info }) => info),
  session: id => sessions.find(({ info }) => info.id === id),
})

export const championshipOf = (season, archived = [], shown?) => new Scorer(season, archiveOf(archived)).with(shown)

export const seasonIn = (yaml: string, csv?: string) =>
  seasonFrom(Buffer.from(yaml + (csv ? '\nresults: results.csv' : '')), 'season.yaml', () => ({
    name: 'results.csv',
    bytes: Buffer.from(csv),
  })).season

export const brief = table => table.map(each => `${each.name} ${each.points}`).join(', ')
