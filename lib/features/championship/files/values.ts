/** The kinds of value that only a season has. */
import { decimal, ordinal, truth, type Value } from '../../../feeds/mapping/values.js'
import { MOST_ROUNDS } from '../scoring/season.js'

export const roundNumber: Value<number> = {
  complaint: `is not a number from 1 to ${MOST_ROUNDS}`,
  read(text: string): number | undefined {
    const round = ordinal.read(text.replace(/^r(?:ound)?\s*/i, ''))
    return round && round <= MOST_ROUNDS ? round : undefined
  },
}

export const raceNumber: Value<number> = {
  complaint: 'is not the number of a race within its round. Write it as 2',
  read: text => ordinal.read(text.replace(/^(?:race|rennen|heat|r)\s*/i, '')),
}

/** `12.5`, `12,5`, `1/2` or `50%`. */
export const fraction: Value<number> = {
  complaint: 'is not a number. Write it as 2 or 0.5',
  read(text: string): number | null | undefined {
    const [, above = text, below = '1'] = /^(.+?)\s*\/\s*([1-9]\d?)$/.exec(text) ?? []
    const amount = decimal.read(
      above
        .replace(/\s*%$/, '')
        .replace('−', '-')
        .replace(/e\+?(-?)0(\d)$/i, 'e$1$2'),
    )
    return amount && amount / Number(below) / (above.endsWith('%') ? 100 : 1)
  },
}

/** A column that is ticked or left empty. */
export const mark: Value<boolean> = {
  complaint: 'is neither 1 nor 0',
  read: text =>
    /^(?:x|ja|wahr)$/i.test(text)
      ? true
      : /^(?:nein|falsch)$/i.test(text)
        ? false
        : truth.read(text.replace(/[.,]0+$/, '')),
}

export const date: Value<string> = {
  complaint: 'is not a date. Write it as 2026-05-03',
  read: text => (/^\d{4}-\d\d-\d\d$/.test(text) && new Date(text).toJSON()?.startsWith(text) ? text : undefined),
}
