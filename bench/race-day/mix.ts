/** The mixed crowd of a race day: against one that is all alike, against a third of itself, and pulling HTML. */
import { WHOLE_ROWS } from '../../lib/rehearsal/crowd/forms.js'
import type { Figure, Scale } from '../figure.js'
import { type Outcome, outcomeOf } from './outcome.js'
import { generatedRace, type Race, recordedRace } from './races.js'
import { FRONTS } from './track.js'

export const UNDER = ['generated', 'long', 'sprint'] as const
const GROWTH = 3
const MIX = { mix: 'race-day' } as const

async function raceOf(kind: (typeof UNDER)[number], scale: Scale): Promise<Race | undefined> {
  const { keep, hours, races = [], sprint, viewers } = scale
  const [path, flag] = kind === 'long' ? [races[0], '--races'] : [sprint, '--sprint']
  const race = kind === 'generated' ? await generatedRace(keep, hours) : path && (await recordedRace(keep, path))
  process.stdout.write(race ? `${race.name}, with ${viewers} viewers:\n` : `Name a ${kind} race with ${flag}.\n`)
  return race || undefined
}

/** All but the node's CPU, beside the same of another crowd. */
function* figuresOf(ours: Outcome, other?: readonly [name: string, Outcome]): Generator<Figure> {
  const figure = (name: string, unit: string, key: Exclude<keyof Outcome, 'remarks'>, most?: number): Figure => ({
    name: `  ${name}`,
    unit,
    ours: ours[key],
    beside: other && [other[0], other[1][key]],
    most,
  })
  if (ours.nginx > 0) yield figure('CPU in nginx', '%', 'nginx')
  yield figure('p50 to the rows', 'ms', 'p50Ms')
  yield figure('p99 to the rows', 'ms', 'p99Ms', 2000)
  yield figure('updates a viewer a minute', '', 'updatesAMinute')
  yield figure('sent to the crowd', 'Mbit/s', 'megabitsASecond')
  yield figure('all who came at once are in after', 's', 'arrivalSeconds')
  yield figure("the node's highest memory", 'MB', 'megabytes', 450)
  yield figure('errors', '', 'errors', 0)
  yield figure("the crowd's own CPU, on the other core", '%', 'crowd')
  process.stdout.write(ours.remarks + (other?.[1].errors ? `  And ${other[0]}:\n${other[1].remarks}` : ''))
}

export async function* mixFigures(_: unknown, scale: Scale): AsyncGenerator<Figure> {
  for (const kind of UNDER.filter(each => scale.under.includes(each))) {
    const race = await raceOf(kind, scale)
    if (!race) continue
    for (const front of FRONTS.filter(each => scale.fronts.includes(each))) {
      const alike = await outcomeOf(race, front, { mix: 'alike' }, scale)
      const mixed = await outcomeOf(race, front, MIX, scale)
      const name = front === 'lone' ? 'The mix on a lone node: CPU' : 'The mix behind nginx, with TLS: CPU in the node'
      yield { name, unit: '%', ours: mixed.node, baseline: ['all alike', alike.node], most: 2 }
      yield* figuresOf(mixed, ['all alike', alike])
    }
  }
}

export async function* growthFigures(_: unknown, scale: Scale): AsyncGenerator<Figure> {
  const race = await raceOf('long', scale)
  if (!race) return
  const viewers = GROWTH * scale.viewers
  const few = await outcomeOf(race, 'nginx', MIX, scale)
  const many = await outcomeOf(race, 'nginx', MIX, { ...scale, viewers })
  const before = `${scale.viewers} viewers`
  const name = `A mix of ${viewers} behind nginx: CPU in the node`
  yield { name, unit: '%', ours: many.node, baseline: [before, few.node], most: 1.5 }
  yield { name: '  CPU in the node and nginx', unit: '%', ours: many.node + many.nginx, most: 100 }
  yield* figuresOf(many, [before, few])
}

/** Other people's clients take fragments as HTML, and ask for every change. */
export async function* htmlFigures(_: unknown, scale: Scale): AsyncGenerator<Figure> {
  const race = await raceOf('sprint', scale)
  if (!race) return
  const outcome = await outcomeOf(race, 'lone', { ...MIX, form: WHOLE_ROWS }, scale)
  yield { name: 'The mix, pulling HTML from a lone node: CPU', unit: '%', ours: outcome.node, most: 100 }
  yield* figuresOf(outcome)
}
