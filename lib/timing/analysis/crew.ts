import type { Row } from '../model/snapshot.js'

/** Some feeds write a crew as one name, `A / B`. A slash in brackets, as among a car's colours, parts nobody. */
export function crewIn(written: string): string[] {
  return written
    .split(/(?<!<)\/(?![^()/]*(?:\/[^()/]*){0,8}\))/)
    .map(name => name.trim())
    .filter(name => /[\p{L}\p{N}]/u.test(name))
}

/** Everyone who drives a car. */
export function crewNames({ drivers, name }: Pick<Row, 'drivers' | 'name'>): string[] {
  return (drivers.length > 0 ? drivers : [name ?? '']).flatMap(crewIn)
}
