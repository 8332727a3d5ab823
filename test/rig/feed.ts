// Our own XML, from a few words of racing.
import { classificationXml } from '../../lib/rehearsal/classification-xml.js'
import { simulate } from '../../lib/rehearsal/simulation.js'

/** The cars in this order, a second apart, after so many laps. A car is its number, or a reading of its own. */
export function table(cars, laps = 3, session = {}, rest = {}) {
  return classificationXml({
    session: { name: 'Race', kind: 'race', flag: 'green', ...session },
    cars: cars.map((car, index) => ({
      position: index + 1,
      name: `Driver ${car.number ?? car}`,
      laps,
      totalMs: laps * 90_000 + index * 1000,
      lastLapMs: 90_000 + index,
      ...(typeof car === 'string' ? { number: car } : car),
    })),
    ...rest,
  })
}

/** The first documents of the simulated race. */
export function simulated(count, options = {}) {
  const documents = []
  for (const { reading } of simulate({ seed: 1, ...options })) {
    if (documents.push(classificationXml(reading)) === count) break
  }
  return documents
}
