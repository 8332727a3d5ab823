/** `/desk/drivers`: likely matches, and each driver's name, merges and splits. */

import { HttpError } from '../../base/http-error.js'
import { Doubt } from '../../desk/desk.js'
import { WrongField } from '../../desk/forms.js'
import type { Asked, OperatorPages, Saved, Submitted } from '../../desk/operator-pages.js'
import type { DeskPage } from '../../desk/pages.js'
import type { Host } from '../../site/feature.js'
import { sessionDate } from '../../timing/model/track-time.js'
import { historyOf } from '../history/index.js'
import { paperworkOf } from '../meetings/index.js'
import { type Career, careersFound, careersIn } from './careers.js'
import { keptApart, merged, namesakeOf, withClaims, withPerson } from './edits.js'
import { hasMetItself, haveMet, haveTwoLicences, likelyPairs } from './likely.js'
import { claimKey, REGISTER, type Register, registerIn, spellingId } from './register.js'
import { restore, withhold } from './withhold.js'

const PATH = '/drivers'
const MOST_LISTED = 100

function brief({ id, name, numbers, outings }: Career): object {
  const [from, to] = [outings[0], outings.at(-1)].map(outing => outing && sessionDate(outing.summary.info))
  return { id, name, numbers: numbers.slice(0, 3), sessions: outings.length, from, to, path: pathOf(id) }
}

function pathOf(id: string): string {
  return `${PATH}/${encodeURIComponent(id)}`
}

/** Each car that they drove at each meeting, the latest first. `field` names its box in the form that splits. */
function seatsOf({ outings }: Career, channel: string): Map<string, Seated> {
  const seats = new Map<string, Seated>()
  for (const { summary, line, drive } of outings.toReversed()) {
    const { meeting, event, track } = summary.info
    const claim = { channel, meeting: meeting ?? '', number: line.number, spelling: spellingId(drive.name) }
    const field = `seat ${claimKey(claim)}`
    seats.set(field, { claim, field, name: drive.name, date: sessionDate(summary.info), event: event ?? track })
  }
  return seats
}

interface Seated {
  readonly claim: Parameters<typeof claimKey>[0]
  readonly field: string
  readonly name: string
  readonly date: string
  readonly event: string | null
}

export function addRegisterPages(pages: OperatorPages, host: Host): void {
  const register = (): Register => registerIn(host.records, pages.channel)
  const careers = async (): Promise<ReadonlyMap<string, Career>> => {
    const { session } = host.channel.newest
    const shown = session.rows.length > 0 && !session.info.hidden ? session : undefined
    return careersIn(await historyOf(host).past(shown), register())
  }
  const careerOf = async (id: string): Promise<Career> => {
    const career = (await careers()).get(register().current(id))
    if (career) return career
    throw new HttpError(404, `There is no driver "${id.slice(0, 100)}".`)
  }
  /** By id or by name. */
  const otherIn = async ({ form }: Submitted, career: Career): Promise<Career> => {
    const [all, typed] = [await careers(), form.line('other')]
    const other =
      all.get(register().current(typed)) ??
      [...all.values()].find(({ name }) => name === typed) ??
      all.get(register().idOf(typed))
    if (!other) throw new WrongField('other', `Nobody is called "${typed}". Choose a name from the list.`)
    if (other === career) throw new WrongField('other', `"${typed}" is ${career.name} already.`)
    return other
  }

  const list = async ({ context }: Asked): Promise<DeskPage> => {
    const all = await careers()
    const search = new URLSearchParams(context.querystring).get('search')?.slice(0, 200) ?? ''
    const found = careersFound(all.values(), search)
    const facts = {
      likely: likelyPairs(all.values(), register())
        .slice(0, MOST_LISTED)
        .map(pair => pair.map(brief)),
      doubles: [...all.values()].filter(hasMetItself).slice(0, MOST_LISTED).map(brief),
      drivers: found.slice(0, MOST_LISTED).map(brief),
      more: Math.max(0, found.length - MOST_LISTED),
      search,
    }
    return { template: 'register/desk/list', title: 'Drivers', path: PATH, facts, sessionless: true }
  }
  const one = async ({ named }: Asked): Promise<DeskPage> => {
    const career = await careerOf(named)
    const facts = {
      ...{ id: career.id, name: career.name },
      spellings: career.spellings,
      withheld: register().person(register().person(career.id).standsFor ?? '').name ?? null,
      licence: register().licenceOf(career.id) ?? null,
      merged: register()
        .mergedInto(career.id)
        .map(({ id, name = id }) => ({ id, name })),
      seats: [...seatsOf(career, pages.channel).values()].map(({ claim, ...seat }) => ({ ...seat, ...claim })),
      others: careersFound((await careers()).values(), undefined).flatMap(each => (each === career ? [] : each.name)),
    }
    return { template: 'register/desk/one', title: career.name, path: pathOf(career.id), facts, sessionless: true }
  }
  /** A proposal is answered on the list, and all else on the driver's page. */
  const either = (asked: Asked): Promise<DeskPage> => (asked.context.query.from === 'list' ? list(asked) : one(asked))

  pages.link('Results', PATH, 'Drivers')
  pages.page(PATH, list)
  pages.page(`${PATH}/:named`, one)
  pages.form(`${PATH}/:named`, {
    from: one,
    async save({ named, form, edit }): Promise<void> {
      const [{ id, name: before }, name] = [await careerOf(named), form.line('name')]
      const other = (await careers()).get(register().idOf(name))
      if (other && other.id !== id) throw new WrongField('name', `${other.name} is another driver. If not, merge them.`)
      await edit(REGISTER, `${before} is shown as ${name}`, entered => withPerson(entered, id, { name }))
    },
  })
  pages.form(`${PATH}/:named/merge`, {
    from: either,
    async save(submitted): Promise<void> {
      const career = await careerOf(submitted.named)
      const other = await otherIn(submitted, career)
      const both = `${career.name} and ${other.name}`
      if (!submitted.form.yes('confirm')) {
        if (haveTwoLicences(register(), career.id, other.id)) throw new Doubt(`${both} have two licence numbers.`)
        if (haveMet(career, other)) throw new Doubt(`${both} have driven different cars in one session.`)
      }
      await submitted.edit(REGISTER, `${other.name} merged into ${career.name}`, all => merged(all, other, career))
    },
  })
  pages.form(`${PATH}/:named/apart`, {
    from: either,
    async save(submitted): Promise<void> {
      const career = await careerOf(submitted.named)
      const part = register()
        .mergedInto(career.id)
        .find(({ id }) => id === submitted.form.line('other'))
      const { id, name = id } = part ?? (await otherIn(submitted, career))
      await submitted.edit(REGISTER, `${name} is not ${career.name}`, all => keptApart(all, id, career.id))
    },
  })
  for (const [action, done] of Object.entries({ withhold, restore }))
    pages.form(`${PATH}/:named/${action}`, {
      from: one,
      async save(submitted): Promise<Saved> {
        const career = await careerOf(submitted.named)
        if (done === restore && !register().isStandIn(career.id))
          throw new HttpError(409, `${career.name} is not withheld.`)
        const id = await done(submitted, paperworkOf(host).meetings, career)
        return { next: pathOf(id), facts: { id } }
      },
    })
  pages.form(`${PATH}/:named/split`, {
    from: one,
    async save({ named, form, edit }): Promise<Saved> {
      const career = await careerOf(named)
      const seats = [...seatsOf(career, pages.channel).values()]
      const chosen = seats.filter(({ field }) => form.yes(field))
      if (chosen.length === 0 || chosen.length === seats.length)
        throw new WrongField('namesake', 'Tick the meetings of the other driver, and leave the rest.')
      const name = form.line('namesake')
      if (spellingId(name) === spellingId(career.name))
        throw new WrongField('namesake', `Give a name that tells the two apart, such as "${career.name} Jr".`)
      const known = (await careers()).get(register().idOf(name))
      const { id } = known ?? namesakeOf(host.records.read(REGISTER), career.name)
      const claims = chosen.map(({ claim }) => ({ ...claim, person: id }))
      await edit(REGISTER, `${name} split from ${career.name}`, entered =>
        keptApart(withClaims(withPerson(entered, id, { name: known?.name ?? name }), claims), id, career.id),
      )
      return { next: pathOf(id), facts: { id } }
    },
  })
}
