/** Which columns and words of a file a mapping makes nothing of, so that their loss is never silent. */
import { quoted } from '../../base/fault.js'
import type { Mapping, Part } from '../mapping/mapping.js'
import { endsIn, type Path, plain, textsAt } from '../mapping/path.js'
import { pathsRead, textsOf } from '../mapping/source.js'
import type { Element } from '../xml/element.js'

/** Of a field's sources only the first with a value is read, so a second heading for one field is unused too. */
function pathsUsed({ bindings }: Part, rows: readonly Element[]): Path[] {
  const sources = bindings.flatMap(({ sources }) =>
    rows.flatMap(row => sources.find(source => textsOf(row, source).some(Boolean)) ?? []),
  )
  return [...new Set(sources)].flatMap(pathsRead)
}

/** The headings, but for those of empty columns. */
export function unusedColumns(root: Element, { cars, session, clock }: Mapping): string[] {
  const used = [...pathsUsed(cars, root.children), ...pathsUsed(session, [root]), ...pathsUsed(clock, [root])]
  return Object.keys(root.attributes).filter(
    heading => !used.some(path => endsIn(path, plain(heading))) && root.children.some(row => row.attributes[heading]),
  )
}

/** The words that a mapping passes over in a column whose other words it lists, such as an unknown status. */
export function unknownWords({ children: rows }: Element, { cars }: Mapping): string[] {
  const listing = cars.bindings.flatMap(({ sources }) => sources.filter(({ values }) => values))
  const words = listing.flatMap(({ from, find, otherwise }) => {
    if (!from || find || otherwise !== '') return []
    const alike = listing.filter(source => source.from?.written === from.written)
    const unknown = (word: string): boolean =>
      word !== '' && !alike.some(({ values }) => values?.has(word.toLowerCase()))
    return rows.flatMap(row => textsAt(row, from).filter(unknown)).map(word => `${from.written} ${quoted(word)}`)
  })
  return [...new Set(words)]
}
