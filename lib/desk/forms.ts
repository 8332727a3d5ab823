/** From what was typed to what is to be done. */
import { quoted } from '../base/fault.js'
import { HttpError } from '../base/http-error.js'
import { LIMITS } from '../feeds/limits.js'
import type { Deed, Ruling } from '../timing/model/action.js'
import { parseDuration } from '../timing/model/duration.js'
import { KINDS } from '../timing/model/reading.js'
import type { Session } from '../timing/model/snapshot.js'
import type { Fields } from './fields.js'

export class WrongField extends HttpError {
  readonly field: string

  constructor(field: string, message: string) {
    super(422, message)
    this.field = field
  }
}

const LONGEST_MS = 100 * 60 * 60 * 1000

/** Reads fields one by one, and knows afterwards which were never asked for. */
export class Form {
  readonly #fields: Fields
  readonly #session: Session
  readonly #asked: Set<string> = new Set(['csrf', 'id', 'session', 'confirm'])

  constructor(fields: Fields, session: Session) {
    this.#fields = fields
    this.#session = session
  }

  /** Control characters would break the Atom feed and take over a terminal. */
  #typed(field: string): string {
    this.#asked.add(field)
    const lines = (this.#fields[field] ?? '').replace(/\r\n?/g, '\n').replaceAll('\t', ' ')
    return lines.replace(/(?!\n)[\p{Cc}\p{Cs}\p{Noncharacter_Code_Point}]/gu, '').trim()
  }

  has(field: string): boolean {
    return this.#typed(field) !== ''
  }

  text(field: string, longest: number = LIMITS.messageLength): string {
    const text = this.#typed(field)
    if (text === '') throw new WrongField(field, `Fill in the ${field}.`)
    if (text.length <= longest) return text
    throw new WrongField(field, `The ${field} has ${text.length} characters. Shorten it to ${longest}.`)
  }

  /** Empty where nothing was typed. */
  optional(field: string, longest: number = LIMITS.fieldLength): string {
    return this.has(field) ? this.line(field, longest) : ''
  }

  /** As it was sent, with the tabs between a spreadsheet's cells. */
  verbatim(field: string): string {
    this.#asked.add(field)
    return this.#fields[field] ?? ''
  }

  line(field: string, longest: number = LIMITS.fieldLength): string {
    return this.text(field, longest).replace(/\s+/g, ' ')
  }

  whole(field: string): number {
    const text = this.line(field)
    if (/^\d{1,15}$/.test(text)) return Number(text)
    throw new WrongField(field, `${quoted(text)} is not a ${field}. Write a whole number, such as 3.`)
  }

  duration(field: string, what: string, example: string): number {
    const text = this.line(field)
    const ms = parseDuration(text)
    if (ms && ms <= LONGEST_MS) return ms
    throw new WrongField(field, `${quoted(text)} is not ${what}. Write it as ${example}.`)
  }

  choice<Choice extends string>(field: string, choices: readonly Choice[]): Choice {
    const text = this.#typed(field)
    const choice = choices.find(known => known === text.toLowerCase())
    if (choice) return choice
    throw new WrongField(field, `The ${field} must be one of ${choices.join(', ')}${text && `, not ${quoted(text)}`}.`)
  }

  yes(field: string): boolean {
    return (
      this.has(field) &&
      ['true', 'yes', 'on', '1'].includes(this.choice(field, ['true', 'false', 'yes', 'no', 'on', 'off', '1', '0']))
    )
  }

  /** By its number or, where that does not tell, by its key. */
  car(field: string = 'car'): string {
    const given = this.line(field)
    const { rows } = this.#session
    const numbered = rows.filter(row => row.number === given).map(row => row.key)
    if (numbered.length === 0 || numbered.includes(given)) return given
    if (numbered.length === 1) return numbered[0] as string
    throw new WrongField(
      field,
      `Several cars carry ${quoted(given)}. Name one by its key: ${numbered.slice(0, 5).join(', ')}.`,
    )
  }

  /** A stray field is most often the rest of a text, cut off at an `&` that was not encoded. */
  refuseStrays(): void {
    const stray = Object.keys(this.#fields).find(field => !this.#asked.has(field))
    if (stray === undefined) return
    throw new WrongField(stray, `${quoted(stray)} is not a field here. With curl, send each with --data-urlencode.`)
  }
}

/** The others are made by the pages that show first what they would change. */
type Typed = Exclude<Ruling['type'], 'file' | 'entrants' | 'withhold'>

const RULINGS: { readonly [Type in Typed]: (form: Form) => Extract<Ruling, { type: Type }> } = {
  name: form => ({ type: 'name', car: form.car(), name: form.line('name') }),
  class: form => ({ type: 'class', car: form.car(), class: form.line('class') }),
  'lap-time': form => ({
    type: 'lap-time',
    car: form.car(),
    lap: form.whole('lap'),
    ms: form.duration('time', 'a lap time', '1:34.100 or 94.100'),
  }),
  'delete-lap': form => ({ type: 'delete-lap', car: form.car(), lap: form.whole('lap') }),
  'reinstate-lap': form => ({ type: 'reinstate-lap', car: form.car(), lap: form.whole('lap') }),
  'add-stop': form => ({ type: 'add-stop', car: form.car(), lap: form.whole('lap') }),
  'strike-stop': form => ({ type: 'strike-stop', car: form.car(), lap: form.whole('lap') }),
  'laps-off': form => ({ type: 'laps-off', car: form.car(), laps: form.whole('laps') }),
  'places-dropped': form => ({ type: 'places-dropped', car: form.car(), places: form.whole('places') }),
  'did-not-finish': form => ({ type: 'did-not-finish', car: form.car() }),
  'did-not-start': form => ({ type: 'did-not-start', car: form.car() }),
  'not-classified': form => ({ type: 'not-classified', car: form.car() }),
  'classified-share': form => ({ type: 'classified-share', percent: form.whole('percent') }),
  'count-back': form => ({ type: 'count-back', lap: form.whole('lap') }),
  'dead-heat': form => ({ type: 'dead-heat', car: form.car(), with: form.car('with') }),
  'take-feed': () => ({ type: 'take-feed' }),
  position: form => ({ type: 'position', car: form.car(), position: form.whole('position') }),
  penalty: form => ({ type: 'penalty', car: form.car(), ms: form.duration('seconds', 'a penalty', '5, 7.5 or 1:00') }),
  disqualify: form => ({ type: 'disqualify', car: form.car() }),
  message: form => ({ type: 'message', text: form.line('text', LIMITS.messageLength) }),
  start: form => ({ type: 'start', name: form.has('name') ? form.line('name') : null }),
  end: () => ({ type: 'end' }),
  rename: form => ({ type: 'rename', name: form.line('name') }),
  hide: () => ({ type: 'hide' }),
  kind: form => ({ type: 'kind', kind: form.choice('kind', KINDS) }),
  official: () => ({ type: 'official' }),
}

export function rulingIn(form: Form): Deed {
  const ruling = RULINGS[form.choice('type', Object.keys(RULINGS) as Typed[])](form)
  return 'car' in ruling && form.has('reason')
    ? { ...ruling, reason: form.line('reason', LIMITS.messageLength) }
    : ruling
}
