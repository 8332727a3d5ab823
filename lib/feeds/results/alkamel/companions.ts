/** The files that belong to an Analysis file: its Classification and its weather, which lie beside it. */
import { readdir, readFile } from 'node:fs/promises'
import { basename, dirname, join } from 'node:path'
import { gunzipSync } from 'node:zlib'
import { textOf } from '../../text.js'
import { ANALYSIS_BYTES, alkamel } from './format.js'
import { headingIn, isSession } from './sheets.js'

const REPORT_WORDS = /analysis|time.?cards|laps|classification|results?|weather/gi
const NAMED_COMPANION = /classification|result|weather/i
/** The date and time with which Al Kamel's folders begin, as in `202408041410_Race`. */
const STAMP = /^\d{12} /
const CSV = /\.csv(\.gz)?$/i
/** What a result may be called, from the least final to the most. One that is called nothing is as good as "provisional". */
const EDITIONS = ['unofficial', 'provisional', 'final', 'official', 'revised', 'amended']

function wordsIn(file: string): string[] {
  const bare = basename(file).replace(/(\.\w{3})?(\.gz)?$|^\d\d_/gi, '')
  return bare.replace(REPORT_WORDS, '').match(/[\p{L}\p{N}]+/gu) ?? []
}

/** A session may be called Final itself, so that word is an edition's only in the name of a result. */
function sessionOf(file: string, keep: readonly string[] = ['final']): string {
  const words = wordsIn(file).filter(
    word => !EDITIONS.includes(word.toLowerCase()) || keep.includes(word.toLowerCase()),
  )
  return words.map(word => word.replace(/^./u, first => first.toUpperCase())).join(' ')
}

/** `23_Analysis_Race_Hour 24.CSV` and `03_Results_Race_Hour 24_Official.CSV` are both of `Race Hour 24`. */
function belongsTo(companion: string, analysis: string): boolean {
  const session = sessionOf(analysis).toLowerCase()
  return [sessionOf(companion), sessionOf(companion, [])].some(name => name.toLowerCase() === session)
}

function finality(file: string): number {
  const ranks = wordsIn(file).map(word => EDITIONS.indexOf(word.toLowerCase()))
  return ranks.some(rank => rank >= 0) ? ranks.reduce((sum, rank) => sum + Math.max(0, rank), 0) : 1.5
}

interface Report {
  readonly name: string
  readonly text: string
  readonly report: string | undefined
}

async function reportAt(folder: string, name: string, encoding?: string): Promise<Report> {
  const bytes = await readFile(join(folder, name))
  const text = textOf(/\.gz$/i.test(name) ? gunzipSync(bytes, { maxOutputLength: ANALYSIS_BYTES }) : bytes, encoding)
  return { name, text, report: headingIn(text)?.report }
}

async function namesBeside(file: string): Promise<string[]> {
  const names = await readdir(dirname(file)).catch(() => [])
  return names.filter(name => CSV.test(name) && name !== basename(file)).sort()
}

/** Whether a file of a folder is read with an Analysis file or a Classification, or gives way to a later edition. */
export async function isCompanion(file: string, head: Uint8Array): Promise<boolean> {
  const report = CSV.test(file) ? headingIn(textOf(head))?.report : undefined
  if (report === undefined || report === 'Analysis') return false
  const owners = (await namesBeside(file)).filter(name => belongsTo(file, name))
  const reports = await Promise.all(owners.map(name => reportAt(dirname(file), name)))
  const leads = ({ name, text }: Report): boolean => {
    const heading = headingIn(text)
    if (!heading || !isSession(heading)) return false
    return heading.report === 'Analysis' || report === 'weather' || finality(name) > finality(file)
  }
  return reports.some(leads)
}

/** The most final Classification and the weather, and a note on each file that might have been meant and is not used. */
async function companionsOf(file: string, alone: boolean, encoding: string | undefined): Promise<string[]> {
  const names = await namesBeside(file)
  const own = names.filter(name => belongsTo(name, file)).sort((a, b) => finality(b) - finality(a))
  const reports = await Promise.all(own.map(name => reportAt(dirname(file), name, encoding)))
  const wanted = alone ? ['weather'] : ['Classification', 'weather']
  const used = wanted.flatMap(report => reports.find(other => other.report === report) ?? [])
  const passedOver = reports.flatMap(({ name, report }) => {
    const instead = used.find(other => other.report === report)?.name
    if (instead) return instead === name ? [] : `${name} was not used, since ${instead} was.`
    return report ? [] : `${name} was not used, since it has the headings of no Classification or weather file.`
  })
  const analyses = [file, ...names.filter(name => !NAMED_COMPANION.test(name))]
  const strays = names
    .filter(name => !alone && NAMED_COMPANION.test(name) && !analyses.some(analysis => belongsTo(name, analysis)))
    .map(
      name =>
        `${name} was not used. If it is of this session, name it as ${basename(file)} is, but for the report's word.`,
    )
  return [...used.map(({ text }) => text), ...[...passedOver, ...strays].map(note => `#note ${note}`)]
}

/** An Analysis file, or a Classification alone, with its companions and its session's name after it. Any other file passes as it is. */
export async function* withCompanions(
  file: string,
  head: Uint8Array,
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  encoding?: string,
): AsyncGenerator<Uint8Array> {
  if (!alkamel.recognises(head)) return yield* chunks
  const held: Uint8Array[] = []
  let size = 0
  for await (const chunk of chunks) {
    held.push(chunk)
    size += chunk.length
    if (size > ANALYSIS_BYTES) return yield* held
  }
  const alone = headingIn(textOf(head))?.report === 'Classification'
  const session = alone ? sessionOf(file, []) || sessionOf(file) : sessionOf(file)
  const name = CSV.test(file) && session ? [`#session ${session.replace(STAMP, '')}`] : []
  const texts = [textOf(Buffer.concat(held), encoding), ...(await companionsOf(file, alone, encoding)), ...name]
  // The mark tells the reader that this is UTF-8 by now, whatever the files were.
  yield Buffer.from(`\ufeff${texts.join('\n')}`)
}
