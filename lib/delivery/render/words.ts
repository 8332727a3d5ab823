/** Pages are written in English, which is also the key to every other language: a folder in views/words. */
import { readdirSync, readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { projectFile } from '../../base/project-files.js'

const FOLDER = 'views/words'

/** English first, as the default. */
export const LANGUAGES: readonly [string, ...string[]] = [
  'en',
  ...readdirSync(projectFile(FOLDER))
    .filter(name => /^[a-z]{2,3}$/.test(name))
    .sort(),
]

export type Values = Readonly<Record<string, string | number>>
/** One wording, or one for each plural form. */
export type Wording = string | Readonly<Partial<Record<Intl.LDMLPluralRule, string>>>

export interface Translate {
  /** `t('Lap {lap}', { lap: 3 })`, or with a plural `t('{n} stop|{n} stops', { n })`. The result is plain text. */
  (english: string, values?: Values): string
  /** With the language's decimal sign. Not for lap times and gaps, which every paddock writes alike. */
  number(value: number, decimals?: number): string
}

/** Each of a language's files, by name. */
export function wordFiles(language: string): [string, Record<string, Wording>][] {
  const folder = projectFile(`${FOLDER}/${language}`)
  return readdirSync(folder)
    .filter(file => file.endsWith('.yaml'))
    .sort()
    .map(file => [file, parse(readFileSync(`${folder}/${file}`, 'utf8'), { schema: 'failsafe' }) ?? {}])
}

/** The first that there is of a browser's languages, best first. `pt-BR` is `pt`. */
export function languageAmong(tags: readonly string[]): string | undefined {
  return tags.map(tag => tag.toLowerCase().replace(/[-_].*/, '')).find(language => LANGUAGES.includes(language))
}

/** As its own speakers write it, for a list to choose from. */
export function languageName(language: string): string {
  const name = new Intl.DisplayNames(language, { type: 'language' }).of(language) ?? language
  return name.charAt(0).toLocaleUpperCase(language) + name.slice(1)
}

/** Where the comma is the decimal sign, a spreadsheet reads 1.204 as 1204, and wants semicolons between cells. */
export function signsOf(language = 'en'): { readonly decimal: string; readonly separator: string } {
  const decimal = (0.5).toLocaleString(language, { numberingSystem: 'latn' }).charAt(1)
  return { decimal, separator: decimal === ',' ? ';' : ',' }
}

export function translator(language: string, dictionary: ReadonlyMap<string, Wording>): Translate {
  const plurals = new Intl.PluralRules(language)
  const { decimal } = signsOf(language)
  const number = (value: number, decimals?: number): string =>
    (decimals === undefined ? String(value) : value.toFixed(decimals)).replace('.', decimal)

  const phraseOf = (english: string, values: Values = {}): string => {
    const wording = dictionary.get(english)
    if (typeof wording === 'string') return wording
    if (!wording && !english.includes('|')) return english
    const count = Number(values.n ?? Object.values(values).find(value => typeof value === 'number'))
    return wording?.[plurals.select(count)] ?? wording?.other ?? english.split('|').at(count === 1 ? 0 : -1) ?? ''
  }
  const translate = (english: string, values?: Values): string => {
    const phrase = phraseOf(english, values)
    if (!values) return phrase
    return phrase.replace(/\{(\w+)\}/g, (_, name: string) => {
      const value = values[name]
      return typeof value === 'number' ? number(value) : String(value)
    })
  }
  return Object.assign(translate, { number })
}

const loaded: Map<string, Translate> = new Map()

/** A language's files are read when it is first asked for. One that there is not gives English. */
export function wordsIn(asked: string | undefined): Translate {
  const language = asked && LANGUAGES.includes(asked) ? asked : 'en'
  let words = loaded.get(language)
  if (!words) {
    const entries = language === 'en' ? [] : wordFiles(language).flatMap(([, file]) => Object.entries(file))
    words = translator(language, new Map(entries))
    loaded.set(language, words)
  }
  return words
}
