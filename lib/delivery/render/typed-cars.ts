/** Cars as people type them: `21 021`, `#21`, or `5A` for 5a. */
import type { Session } from '../../timing/model/snapshot.js'
import type { Query } from './query.js'

const LISTS: readonly string[] = ['cars', 'rivals', 'follow']
const SINGLES: readonly string[] = ['car', 'number', 'vs']

/** As the timekeeper writes it. What fits nobody stays as it was typed, for the page to say so. */
function carMeant({ rows }: Session, typed: string): string | undefined {
  if (rows.some(({ key, number }) => key === typed || number === typed)) return typed
  const bare = typed.replace(/^#\s*/, '').toLowerCase()
  return rows.find(({ number }) => number.toLowerCase() === bare)?.number
}

function carsMeant(session: Session, list: string): string {
  const each = (text: string): string[] => text.split(/[#\s]+/).filter(Boolean)
  const cars = list
    .split(',')
    .flatMap(item => carMeant(session, item) ?? each(item).map(word => carMeant(session, word) ?? word))
  return [...new Set(cars)].join(',')
}

export function withCarsMeant(session: Session, query: Query): Query {
  const meant = { ...query }
  for (const name of LISTS) if (query[name]) meant[name] = carsMeant(session, query[name])
  for (const name of SINGLES) if (query[name]) meant[name] = carMeant(session, query[name]) ?? query[name]
  return meant
}
