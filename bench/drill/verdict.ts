/** Holds each node's final result against that of the node that nothing happened to. */
import { setTimeout as sleep } from 'node:timers/promises'
import { jsonAt } from '../rig/json.js'
import type { Program } from '../rig/programs.js'
import type { DrillNode } from './node.js'

const SETTLING_SECONDS = 15

type Reached = Pick<DrillNode, 'name' | 'url'>

interface CarResult {
  readonly number: string
  readonly laps: number | null
  readonly times: readonly (number | null)[]
}

interface Comparison {
  readonly failures: string[]
  readonly laps: number
  /** Laps whose crossing no node heard. */
  readonly unknownLaps: number
}

async function resultAt(url: string): Promise<CarResult[]> {
  const { rows } = await jsonAt<{ rows: Omit<CarResult, 'times'>[] }>(`${url}/api/v1/live`)
  return Promise.all(
    rows.map(async ({ number, laps }) => {
      const car = await jsonAt<{ laps: { ms: number | null }[] }>(`${url}/api/v1/cars/${encodeURIComponent(number)}`)
      return { number, laps, times: car.laps.map(({ ms }) => ms) }
    }),
  )
}

function compare(result: readonly CarResult[], truth: readonly CarResult[], mayMissLaps: boolean): Comparison {
  const standing = (cars: readonly CarResult[]): string => cars.map(car => `${car.number} (${car.laps})`).join(', ')
  const laps = truth.reduce((sum, car) => sum + car.times.length, 0)
  if (standing(result) !== standing(truth)) {
    return { failures: [`the result is ${standing(result)}, not ${standing(truth)}`], laps, unknownLaps: 0 }
  }
  const differences = truth.flatMap(({ number, times }, row) =>
    times
      .map((expected, lap) => ({ number, lap: lap + 1, expected, found: result[row]?.times[lap] }))
      .filter(({ expected, found }) => found !== expected),
  )
  const failures = differences
    .filter(({ found }) => found !== null || !mayMissLaps)
    .map(({ number, lap, expected, found }) => `lap ${lap} of car ${number} is ${found}, not ${expected}`)
  return { failures, laps, unknownLaps: differences.filter(({ found }) => found === null).length }
}

async function postsAmiss(url: string, acknowledged: readonly string[]): Promise<string[]> {
  const { items } = await jsonAt<{ items: { text: string }[] }>(`${url}/api/v1/ticker`)
  return acknowledged.flatMap(post => {
    const count = items.filter(({ text }) => text === post).length
    return count === 1 ? [] : [`${post} was acknowledged, and is on the ticker ${count} times`]
  })
}

/** The last readings may still be on their way, so only a difference that lasts is a failure. */
export async function judge(
  lone: Reached,
  nodes: readonly Reached[],
  posts: readonly string[],
  mayMissLaps: boolean,
): Promise<Comparison> {
  for (let second = 1; ; second++) {
    await sleep(1000)
    const truth = await resultAt(lone.url)
    const verdict = { failures: [] as string[], laps: 0, unknownLaps: 0 }
    for (const { name, url } of nodes) {
      const { failures, laps, unknownLaps } = compare(await resultAt(url), truth, mayMissLaps)
      verdict.failures.push(...[...failures, ...(await postsAmiss(url, posts))].map(failure => `${name}: ${failure}`))
      verdict.laps = laps
      verdict.unknownLaps = Math.max(verdict.unknownLaps, unknownLaps)
    }
    if (verdict.failures.length === 0 || second === SETTLING_SECONDS) return verdict
  }
}

export async function crowdFailures(crowd: Program): Promise<string[]> {
  const code = await crowd.end('SIGINT')
  return code === 0 ? [] : [`the crowd: ${crowd.said.stdout}${crowd.said.stderr}`]
}
