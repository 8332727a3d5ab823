/** What a viewer looks at: a view, of a class or a car, in a language. With a version, it is the address of all live content. */
import { type Query, writeQuery } from './query.js'
import { epochFor, type Site, type View } from './view.js'

export interface Subject {
  readonly view: View
  /** Only what shapes the view's parts: no delay, star or theme. */
  readonly query: Query
  readonly epoch: string
  readonly key: string
}

export function subjectOf(site: Site, view: View, asked: Query): Subject {
  const query = view.ignoresClass ? { ...asked, class: undefined } : asked
  const epoch = epochFor(site, view)
  return { view, query, epoch, key: `${epoch} ${view.name} ${writeQuery(query)}` }
}
