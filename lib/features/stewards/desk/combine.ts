/** `/desk/combine`: parts, heats or groups become one session. */
import { HttpError } from '../../../base/http-error.js'
import { act, type Desk, sessionNamed, sessionsAt, signed } from '../../../desk/desk.js'
import { type Form, WrongField } from '../../../desk/forms.js'
import type { Asked, OperatorPages, Saved, Submitted } from '../../../desk/operator-pages.js'
import type { DeskPage } from '../../../desk/pages.js'
import type { Make } from '../../../timing/model/action.js'
import type { Making } from '../../../timing/model/making.js'
import { isOver, type Session, type SessionInfo } from '../../../timing/model/snapshot.js'
import { partsAmong } from '../../../timing/rules/parts.js'
import { sportOf } from '../../../timing/sports/sports.js'
import { titleOf } from '../field.js'
import type { Keeper } from '../keeper.js'
import { makeOf, remakeOf, sourceOf } from '../make.js'
import { fewestWin } from '../sums.js'
import { inMeeting, madeBy, publish } from './publish.js'

const PATH = '/combine'
const WAYS = {
  parts: 'A race in parts, by laps and then time',
  points: 'Heats, by points',
  time: 'Heats, by laps and then time',
  'best-lap': 'Qualifying groups, by best lap',
  'in-turn': 'Qualifying groups, in turn',
}

/** Oldest first. */
function sessionsOfMeeting({ desk, session }: Asked): SessionInfo[] {
  return sessionsAt(desk)
    .filter(
      info =>
        info.meeting === session.info.meeting && !info.hidden && info.status !== 'waiting' && sportOf(info).hasLaps,
    )
    .sort((a, b) => a.startedAt - b.startedAt)
}

function scaleIn(form: Form): number[] {
  const words = form
    .optional('scale', 1000)
    .split(/[\s,;–-]+/)
    .filter(Boolean)
  const scale = words.map(word => (/^\d{1,6}(\.\d{1,3})?$/.test(word) ? Number(word) : Number.NaN))
  const sign = fewestWin(scale) ? 1 : -1
  if (scale[0] !== scale.at(-1) && scale.every((points, index) => sign * (points - (scale[index - 1] ?? points)) >= 0))
    return scale
  throw new WrongField('scale', 'Write the points from the winner down, rising as 0, 2, 3 or falling as 25, 18, 15.')
}

function partsIn(submitted: Submitted, racing: boolean): Session[] {
  const { desk, form } = submitted
  const offered = sessionsOfMeeting(submitted)
  const [ticked, taken] = [offered.filter(({ id }) => form.yes(id)), partsAmong(sessionsAt(desk))]
  if (ticked.length < 2) throw new HttpError(422, 'Tick two sessions or more.')
  for (const info of ticked) {
    const name = titleOf({ info })
    if (!isOver(info)) throw new HttpError(409, `${name} is not over. End it on its Control page.`)
    if (taken.has(info.id)) throw new HttpError(409, `${name} is part of another result already. Take that back first.`)
    if (racing && info.kind !== 'race')
      throw new WrongField('by', `${name} is no race. Combine it as a qualifying group.`)
  }
  return ticked.map(({ id }) => sessionNamed(desk, id))
}

function makeIn(submitted: Submitted): Make {
  const { desk, form } = submitted
  const name = form.line('name')
  const by = form.choice('by', Object.keys(WAYS) as (keyof typeof WAYS)[])
  const racing = by !== 'best-lap' && by !== 'in-turn'
  const parts = partsIn(submitted, racing)
  const stray = ['scale', 'ties'].filter(field => form.has(field))[0]
  if (stray && by !== 'points')
    throw new WrongField(stray, 'This is only for heats by points. Choose that, or leave it empty.')
  const making: Making = {
    by,
    from: parts.map(sourceOf),
    scale: by === 'points' ? scaleIn(form) : undefined,
    ties: form.has('ties') ? sourceOf(sessionNamed(desk, form.line('ties'))) : undefined,
  }
  const { startedAt, utcOffsetMinutes, meeting, event, track } = (parts.at(-1) as Session).info
  const kind = racing ? 'race' : 'qualifying'
  // It is listed just after the last of them.
  const heading = { name, kind, startedAt: startedAt + 1, utcOffsetMinutes: utcOffsetMinutes ?? undefined } as const
  const make = makeOf(making, heading, id => sessionNamed(desk, id))
  return meeting ? inMeeting(make, { meeting, event: event ?? undefined, track: track ?? undefined }) : make
}

function sumNamed(desk: Desk, id: string): Session {
  const session = sessionNamed(desk, id)
  if (!session.made) throw new HttpError(404, `${titleOf(session)} was not made at the desk.`)
  return session
}

export function addCombinePages(pages: OperatorPages, keeper: Keeper): void {
  const from = (asked: Asked, preview?: object): DeskPage => {
    const sessions = sessionsOfMeeting(asked)
    const sums = sessions.flatMap(({ id, madeFrom }) => (madeFrom.length > 0 && asked.desk.archive.session(id)) || [])
    const named = sessions.map(info => [info.id, titleOf({ info })])
    const facts = {
      offered: named,
      ways: Object.entries(WAYS),
      tiesTo: [['', 'The latest heat'], ...named],
      sums: sums
        .filter(({ made }) => made?.by !== 'hand')
        .map(sum => ({
          id: sum.info.id,
          name: titleOf(sum),
          from: sum.made?.from.map(({ name }) => name),
          trouble: keeper.troubleOf(sum.info.id) ?? null,
        })),
      ...preview,
    }
    return { template: 'stewards/desk/combine', title: 'Combine sessions', path: PATH, facts }
  }

  pages.link('Results', PATH, 'Combine')
  pages.page(PATH, asked => from(asked))
  pages.form(PATH, {
    from: asked => from(asked),
    async save(submitted): Promise<Saved> {
      const { form, typed } = submitted
      const [make, previews] = [makeIn(submitted), form.yes('preview')]
      form.refuseStrays()
      const { csrf, ...entered } = typed
      if (previews) return { page: from(submitted, { entered, preview: madeBy(make).rows }) }
      const id = await publish(submitted, make)
      return { query: { session: id }, facts: { id } }
    },
  })
  pages.form(`${PATH}/:named/again`, {
    from: asked => from(asked),
    async save(submitted): Promise<void> {
      const sum = sumNamed(submitted.desk, submitted.named)
      const make = remakeOf(sum, id => sessionNamed(submitted.desk, id))
      if (make) await publish(submitted, make, sum)
    },
  })
  pages.form(`${PATH}/:named/take-back`, {
    from: asked => from(asked),
    async save({ desk, named, visitor, typed }): Promise<void> {
      const sum = sumNamed(desk, named)
      await act(desk, sum, signed({ type: 'hide' }, visitor.name, sum, typed.id))
    },
  })
}
