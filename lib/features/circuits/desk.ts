/** `/desk/circuits`: each circuit's names, layouts, length and outline, and its records from before Livetiming. */

import { HttpError } from '../../base/http-error.js'
import { type Form, WrongField } from '../../desk/forms.js'
import type { Asked, OperatorPages, Saved, Submitted } from '../../desk/operator-pages.js'
import type { DeskPage } from '../../desk/pages.js'
import { textOf } from '../../feeds/text.js'
import type { Host } from '../../site/feature.js'
import { outlineFromGeoJson } from '../../track/geojson.js'
import { evenlySpaced } from '../../track/outline.js'
import { historyOf } from '../history/index.js'
import { labelOf, paperworkOf, sheetIn } from '../meetings/index.js'
import { CIRCUITS, type Circuit, type Circuits, circuitsIn, type Details, trackId } from './circuits.js'
import { readRecords, writeRecords } from './read-records.js'

const PATH = '/circuits'
const OUTLINE_POINTS = 240
const MOST_NAMES = 30
const METRES: Readonly<Record<string, number>> = { m: 1, km: 1000, mi: 1609.344, mile: 1609.344, miles: 1609.344 }

function pathOf({ id }: Details): string {
  return `${PATH}/${encodeURIComponent(id)}`
}

/** `4.048` may be miles or kilometres, and `1,234 m` a thousand or one, so neither is taken. */
function metresIn(form: Form): number | undefined {
  if (!form.has('length')) return undefined
  const text = form.line('length')
  const [, amount = '', unit = ''] = /^(\d+(?:[.,]\d+)?) ?([a-z]+)$/.exec(text.toLowerCase()) ?? []
  const metres = Math.round(Number(amount.replace(',', '.')) * (Object.hasOwn(METRES, unit) ? (METRES[unit] ?? 0) : 0))
  if (metres >= 50 && metres <= 100_000) return metres
  throw new WrongField(
    'length',
    `"${text}" is not a lap's length. Write it with its unit: 2039 m, 2.039 km or 1.267 mi.`,
  )
}

function outlineIn({ files: { outline }, form }: Submitted, before: Details): Details['outline'] {
  if (!outline) return form.yes('no-outline') ? undefined : before.outline
  try {
    const points = evenlySpaced(outlineFromGeoJson(textOf(outline.bytes)), OUTLINE_POINTS)
    return points.map(([x, y]) => [Math.round(x), Math.round(y)])
  } catch (error) {
    throw new WrongField('outline', `${outline.name} is no outline: ${(error as Error).message}`)
  }
}

function detailsIn(submitted: Submitted, circuit: Circuit, circuits: Circuits): Partial<Details> {
  const { form } = submitted
  const name = form.line('name')
  const typed = form.has('names') ? form.text('names', 4000).split('\n') : []
  // Sessions that carry the name that it had must stay with it.
  const names = [...typed, ...(trackId(circuit.name) === circuit.id ? [] : [circuit.name])].map(each => each.trim())
  const otherNames = [...new Set(names)].filter(each => each && each !== name)
  if (otherNames.length > MOST_NAMES)
    throw new WrongField('names', `A circuit takes at most ${MOST_NAMES} other names.`)
  for (const each of [name, ...otherNames]) {
    const other = circuits.named(each)
    if (other && other.id !== circuit.id && (other.earlier?.length || other.otherNames.length > 0))
      throw new WrongField(
        each === name ? 'name' : 'names',
        `"${each}" is ${other.name}, which has names or pasted records of its own. Move those here first.`,
      )
  }
  const venue = form.has('layout-of') ? circuits.named(form.line('layout-of')) : undefined
  if (form.has('layout-of') && (!venue || venue === circuit || circuits.venueOf(venue) !== venue))
    throw new WrongField('layout-of', 'Choose another circuit from the list.')
  if (venue && circuits.withLayouts(circuit).length > 1)
    throw new WrongField('layout-of', `${circuit.name} has layouts of its own, so it cannot be one.`)
  return { name, otherNames, metres: metresIn(form), layoutOf: venue?.id, outline: outlineIn(submitted, circuit) }
}

/** A circuit whose name this one has taken is gone. */
function withDetails(
  all: readonly Details[],
  { summaries: _, ...before }: Circuit,
  change: Partial<Details>,
): Details[] {
  const details = { ...before, ...all.find(({ id }) => id === before.id), ...change }
  const taken = [details.id, ...[details.name, ...details.otherNames].map(trackId)]
  return [...all.filter(({ id, name }) => !taken.includes(id) && !taken.includes(trackId(name))), details]
}

export function addCircuitPages(pages: OperatorPages, host: Host): void {
  const { records } = host
  const known = async (): Promise<Circuits> => {
    const { session } = host.channel.newest
    return circuitsIn(await historyOf(host).past(session.rows.length > 0 ? session : undefined), records)
  }
  const circuitOf = (circuits: Circuits, id: string): Circuit => {
    const circuit = circuits.named(id)
    if (circuit) return circuit
    throw new HttpError(404, `There is no circuit "${id.slice(0, 100)}".`)
  }

  const list = async (): Promise<DeskPage> => {
    const circuits = await known()
    const facts = {
      circuits: circuits.venues.flatMap(venue =>
        circuits.withLayouts(venue).map(each => ({
          ...{ id: each.id, name: each.name, metres: each.metres ?? null, sessions: each.summaries.length },
          ...{ layoutOf: each === venue ? null : venue.name, path: pathOf(each) },
        })),
      ),
      nowhere: paperworkOf(host)
        .meetings.all()
        .filter(({ sessions }) => sessions.some(({ track }) => !track))
        .map(meeting => ({ id: meeting.id, label: labelOf(meeting) }))
        .reverse(),
    }
    return { template: 'circuits/desk/list', title: 'Circuits', path: PATH, facts, sessionless: true }
  }
  const one = async ({ named }: Asked): Promise<DeskPage> => {
    const circuits = await known()
    const circuit = circuitOf(circuits, named)
    const { id, name, otherNames, metres = null, layoutOf = null, earlier = [] } = circuit
    const facts = {
      ...{ id, name, otherNames, metres, layoutOf, earlier, hasOutline: !!circuit.outline },
      revision: records.revision(CIRCUITS),
      text: writeRecords(earlier),
      venues: circuits.venues.flatMap(each => (each === circuit ? [] : [[each.id, each.name]])),
    }
    return { template: 'circuits/desk/one', title: name, path: pathOf(circuit), facts, sessionless: true }
  }

  pages.link('Results', PATH, 'Circuits')
  pages.page(PATH, list)
  pages.page(`${PATH}/:named`, one)
  pages.form(PATH, {
    from: list,
    async save({ form, edit }): Promise<Saved> {
      const name = form.line('name')
      if (!/[\p{L}\p{N}]/u.test(name)) throw new WrongField('name', 'A name needs a letter or a digit.')
      const same = (await known()).named(name)
      const circuit = same ?? { id: trackId(name), name, otherNames: [], summaries: [] }
      if (!same) await edit(CIRCUITS, `${name} added`, all => withDetails(all, circuit, {}))
      return { next: pathOf(circuit), facts: { id: circuit.id } }
    },
  })
  pages.form(`${PATH}/:named`, {
    from: one,
    async save(submitted): Promise<void> {
      const circuits = await known()
      const circuit = circuitOf(circuits, submitted.named)
      const details = detailsIn(submitted, circuit, circuits)
      await submitted.edit(CIRCUITS, `${circuit.name} saved`, all => withDetails(all, circuit, details))
    },
  })
  pages.form(`${PATH}/:named/records`, {
    from: one,
    async save(submitted): Promise<void> {
      const circuit = circuitOf(await known(), submitted.named)
      const earlier = sheetIn(submitted, readRecords)
      await submitted.edit(CIRCUITS, `${circuit.name}: records saved`, all => withDetails(all, circuit, { earlier }))
    },
  })
}
