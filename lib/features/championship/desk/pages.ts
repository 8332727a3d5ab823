/** `/desk/championships`: each is made, given its rounds and given out here. */

import { HttpError } from '../../../base/http-error.js'
import { nameKey, wordsOf } from '../../../base/names.js'
import { WrongField } from '../../../desk/forms.js'
import type { Asked, Download, OperatorPages, Saved, Submitted } from '../../../desk/operator-pages.js'
import type { DeskPage } from '../../../desk/pages.js'
import { championshipsOf } from '../championships.js'
import { readySeasons } from '../files/ready.js'
import { type SeasonFile, seasonFrom } from '../files/season-file.js'
import { writeSeason } from '../files/write-season.js'
import { yearAfter } from '../scoring/calendar.js'
import type { Counted } from '../scoring/results.js'
import type { Scorer } from '../scoring/scorer.js'
import { type Season, sameSlot, slotName } from '../scoring/season.js'
import { FIXED_ID, type Series } from '../scoring/series.js'
import { CHANGES, pastedIn, withPasted } from './changes.js'
import { championshipFacts, classesAt } from './facts.js'
import { NAME_LENGTH, newSeasonTyped } from './rules-form.js'

const PATH = '/championships'
const MOST_CHAMPIONSHIPS = 60
const MOST_DOUBTS = 12

type Stored = readonly { readonly id: string; readonly season: Season }[]

function missing(id: string): never {
  throw new HttpError(404, `There is no championship "${id}" that the desk can change.`)
}

function checkName(stored: Stored, id: string | null, { name }: Season, field: string): void {
  if (stored.some(other => other.id !== id && nameKey(other.season.name ?? '') === nameKey(name ?? '')))
    throw new WrongField(field, `There is already a championship called ${name}. Rename or delete that one first.`)
}

function idFor(stored: Stored, name: string): string {
  const stem =
    wordsOf(name)
      .filter(word => /^[a-z\d]+$/.test(word))
      .join('-')
      .slice(0, 60) || 'championship'
  let id = stem
  for (let n = 2; id === FIXED_ID || stored.some(other => other.id === id); n++) id = `${stem}-${n}`
  return id
}

/** Results come only from the upload: a path in the file is never opened. */
function uploaded({ season, results }: Submitted['files']): SeasonFile {
  if (!season) throw new WrongField('season', 'Choose a season file.')
  let named = 0
  try {
    const file = seasonFrom(season.bytes, season.name, setting => {
      if (++named > 1) setting.refuse('the desk takes one file of results. Join them into one')
      return results ?? setting.refuse(`the results are in ${setting.text()}. Choose that file too`)
    })
    if (results && named === 0) throw new Error(`${season.name} names no file of results. Leave ${results.name} out.`)
    return { ...file, season: { ...file.season, name: file.season.name ?? season.name.replace(/\.\w+$/, '') } }
  } catch (error) {
    throw new WrongField('season', (error as Error).message)
  }
}

/** The rules that name no round and no person go on, a year later. */
function nextSeason(season: Season, name: string): Season {
  const { endsAt } = season
  if (endsAt === null) throw new WrongField('name', 'Give this season its last day first, under Season.')
  const rules = season.rules.filter(rule => !('names' in rule) && (!rule.rounds || rule.rule === 'drop'))
  const span = { startsAt: endsAt, endsAt: yearAfter(endsAt) }
  return { ...season, name, rules, ...span, leftOut: [], calendar: [], drivers: [], results: [], extras: [] }
}

/** `all` gives the channel's championships as they are now, that of `--season` too. */
export function addChampionshipPages(pages: OperatorPages, all: () => readonly Series[]): void {
  const { records, desk } = pages
  const document = championshipsOf(pages.channel)
  const seasonOf = (id: string): Season => records.read(document).find(each => each.id === id)?.season ?? missing(id)
  const scorerOf = (id: string): Scorer => all().find(each => each.id === id)?.scorer ?? missing(id)

  const list = (): DeskPage => {
    const championships = all().map(({ scorer, ...series }) => {
      const { drivers, races } = scorer.with(desk.channel.newest.session)
      return { ...series, races: races.length, leader: drivers[0]?.name ?? null }
    })
    const ready = [...readySeasons()].map(([id, { name }]) => [id, name])
    const facts = { championships, classes: classesAt(desk), ready, year: new Date().getUTCFullYear() }
    return { template: 'championship/desk/list', title: 'Championships', path: PATH, facts, sessionless: true }
  }
  const one = ({ named: id }: Pick<Asked, 'named'>, notes: object = {}): DeskPage => {
    const season = seasonOf(id)
    const facts = { id, revision: records.revision(document), ...championshipFacts(desk, scorerOf(id)), ...notes }
    return {
      template: 'championship/desk/one',
      title: season.name ?? id,
      path: `${PATH}/${id}`,
      facts,
      sessionless: true,
    }
  }
  const reported = (named: string, read: string, doubts: readonly string[]): Saved => {
    const more = doubts.length > MOST_DOUBTS ? [`There are ${doubts.length - MOST_DOUBTS} more like these.`] : []
    return { page: one({ named }, { read, doubts: [...doubts.slice(0, MOST_DOUBTS), ...more] }) }
  }
  const add = async (season: Season, field: string): Promise<string> => {
    let id = ''
    await records.change(document, stored => {
      if (stored.length >= MOST_CHAMPIONSHIPS)
        throw new WrongField(field, `A channel has at most ${MOST_CHAMPIONSHIPS} championships. Delete one first.`)
      checkName(stored, null, season, field)
      id = idFor(stored, season.name ?? '')
      return [...stored, { id, season }]
    })
    return id
  }
  /** A form that shows what it replaces carries a revision. The others suit any. */
  const change = ({ named: id, edit }: Submitted, changed: (season: Season) => Season): Promise<void> =>
    edit(document, `Championship ${seasonOf(id).name} changed`, stored => {
      const season = changed(seasonOf(id))
      checkName(stored, id, season, 'name')
      return stored.map(each => (each.id === id ? { id, season } : each))
    })

  pages.link('Results', PATH, 'Championships')
  pages.page(PATH, list)
  pages.page(`${PATH}/:named`, one)
  pages.form(PATH, {
    from: list,
    async save({ form }): Promise<Saved> {
      const id = await add(newSeasonTyped(form), 'name')
      return { next: `${PATH}/${id}`, facts: { id } }
    },
  })
  pages.form('/season-file', {
    from: list,
    async save({ files }): Promise<Saved> {
      const { season, doubts } = uploaded(files)
      return reported(await add(season, 'season'), 'The season file was read.', doubts)
    },
  })
  for (const [name, changed] of Object.entries(CHANGES))
    pages.form(`${PATH}/:named/${name}`, {
      from: one,
      save: submitted => change(submitted, season => changed(season, submitted.form, desk, scorerOf(submitted.named))),
    })
  pages.form(`${PATH}/:named/paste`, {
    from: one,
    async save(submitted): Promise<Saved> {
      const before = seasonOf(submitted.named)
      const pasted = pastedIn(before, submitted.form)
      const counted = (): Counted => scorerOf(submitted.named).counted(desk.channel.newest.session)
      const { results } = counted()
      await change(submitted, season => withPasted(season, pasted, desk, scorerOf(submitted.named)))
      const { season, results: now } = counted()
      const moved = now
        .filter(result => result.copyOf && results.some(old => old.copyOf === result.copyOf && !sameSlot(old, result)))
        .map(
          result =>
            `${result.copyOf} now counts as ${slotName(season, result)}. If it is one of those pasted, remove it there.`,
        )
      const races = pasted.results.map(race =>
        race.wholeRound ? `all of round ${race.round}` : slotName(before, race),
      )
      return reported(submitted.named, `Saved: ${races.join('; ')}.`, [...moved, ...pasted.doubts])
    },
  })
  pages.form(`${PATH}/:named/next`, {
    from: one,
    async save({ named, form }): Promise<Saved> {
      const id = await add(nextSeason(seasonOf(named), form.line('name', NAME_LENGTH)), 'name')
      return { next: `${PATH}/${id}`, facts: { id } }
    },
  })
  pages.form(`${PATH}/:named/delete`, {
    from: one,
    async save({ named, form, edit }): Promise<Saved> {
      const { name } = seasonOf(named)
      if (!form.yes('sure')) throw new WrongField('sure', 'Tick the box to delete the championship.')
      await edit(document, `Championship ${name} deleted`, stored => stored.filter(({ id }) => id !== named))
      return { next: PATH }
    },
  })
  pages.download(`${PATH}/:named/season.yaml`, ({ named }): Download => {
    const { season, results } = scorerOf(named).counted(desk.channel.newest.session)
    return { name: `${named}.yaml`, type: 'application/yaml', body: writeSeason({ ...season, results }) }
  })
}
