import type { Row } from '../model/snapshot.js'

/** Everyone who drives a car. A feed may write a crew as one name, `A / B`. */
export function crewNames({ drivers, name }: Pick<Row, 'drivers' | 'name'>): string[] {
  const names = (drivers.length > 0 ? drivers : [name ?? '']).flatMap(each => each.split('/'))
  return names.map(each => each.trim()).filter(each => /[\p{L}\p{N}]/u.test(each))
}
